package dev.matricula.enrollment.order;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.enrollment.OrderEvents.CANCELLED;
import static dev.matricula.contracts.enrollment.OrderEvents.EXTENDED;
import static dev.matricula.contracts.enrollment.OrderEvents.ON_ACCOUNT;
import static dev.matricula.contracts.enrollment.OrderEvents.OVERDUE;
import static dev.matricula.contracts.enrollment.OrderEvents.PAID;
import static dev.matricula.contracts.enrollment.OrderEvents.REMINDED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_PAID;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UPDATED;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.EnrollmentEvents;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.testkit.Answer;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Staff give Bea's order of two seats more time, or let it in on account. */
class CreditTest extends OrderFixture {
  @BeforeEach
  void beaOrdersAndNamesAnn() {
    given(order(2), attendee("ann"), settle());
  }

  private Answer extend(Instant payBy) {
    return staff().post(path("bea") + "/extend", json("pay_by", payBy));
  }

  private Event invoiceIsDue(long version, Instant at) {
    return ledgerSays(
        "bea",
        INVOICE_UPDATED,
        version,
        "open",
        "next_instalment",
        new NextInstalment(1, at, eur(400), null, false));
  }

  private Answer sweepAfter(Instant time) {
    at(time.plusSeconds(60));
    return command("sweep", json());
  }

  @Test
  void anUnpaidOrderIsRemindedAndExtendedAsASingleSeatIs() {
    given(after(ofDays(1)))
        .when(() -> command("remind", json("enrollment_id", id("bea"))))
        .then(REMINDED);

    assertThat(given().when(() -> extend(DUE)).then(EXTENDED).data(EXTENDED).payBy())
        .isEqualTo(DUE);
    assertThat(statuses("bea", "ann")).containsOnly("pending_payment");
  }

  @Test
  void onAccountTheAttendeesGetInAndTheSagaEnds() {
    Outcome credited =
        given(command("await", json("enrollment_id", id("bea"), "task_token", "t1")))
            .when(() -> credit(DUE))
            .then(ON_ACCOUNT);
    given().when(this::settle).then(EnrollmentEvents.CONFIRMED);

    assertThat(fields(credited.answer(), "status", "pay_by"))
        .containsExactly("on_account", DUE.toString());
    assertThat(workflows.resumed).containsExactly("t1 over");
  }

  @Test
  void latenessIsToldAndNeitherExpiresNorSuspends() {
    Outcome soon =
        given(credit(DUE), settle(), invoiceIsDue(2, DUE))
            .when(() -> sweepAfter(DUE.minus(ofDays(3))))
            .then(REMINDED);
    given().when(() -> sweepAfter(DUE)).then(OVERDUE);
    given().when(() -> expire("bea")).then();
    given().when(() -> sweepAfter(DUE.plus(ofDays(300)))).then();

    assertThat(soon.data(REMINDED).nextInstalment().due()).isEqualTo(eur(400));
    assertThat(statuses("bea", "ann")).containsExactly("on_account", "confirmed");
  }

  @Test
  void payingSettlesItAndTellsTheAttendeesNothing() {
    given(credit(DUE), settle()).when(() -> ledgerSays("bea", INVOICE_PAID, 2, "paid")).then(PAID);
    given().when(this::settle).then();

    assertThat(fields(staff().get(path("bea")), "status", "pay_by"))
        .containsExactly("paid", "null");
    given().when(() -> credit(STARTS)).thenRefused("not_pending");
    given().when(() -> extend(STARTS)).thenRefused("not_extendable");
  }

  @Test
  void aVoidedTransferPutsItBackOnAccountAndShutsNobodyOut() {
    given(credit(DUE), ledgerSays("bea", INVOICE_PAID, 2, "paid"))
        .when(() -> invoiceIsDue(3, DUE))
        .then(REMINDED);
    settle();

    assertThat(statuses("bea", "ann")).containsExactly("on_account", "confirmed");
  }

  @Test
  void anInvoiceThatHasNotHeardOfTheCreditReopensNothing() {
    given(credit(DUE))
        .when(
            () -> ledgerSays("bea", INVOICE_UPDATED, 2, "open", "pay_by", STARTS, "reopenings", 1))
        .then();
  }

  @Test
  void theDateCanOnlyMoveOutByEitherRoute() {
    given(credit(DUE)).when(() -> credit(DUE)).then();
    given().when(() -> extend(DUE.minusSeconds(1))).thenRefused("invalid");
    given().when(() -> credit(DUE.plusSeconds(1))).then(EXTENDED);

    assertThat(given().when(() -> extend(STARTS)).then(EXTENDED).data(EXTENDED).payBy())
        .isEqualTo(STARTS);
  }

  @ParameterizedTest
  @CsvSource({"PT0S, 422", "PT1S, 200", "P366D, 200", "P366DT1S, 422"})
  void creditIsForUpToAYear(Duration length, int status) {
    credit(platform.now().plus(length)).expect(status);
  }

  @Test
  void itComesTooLateOnceTheInvoiceIsBeingClosed() {
    given(after(ofDays(2)), command("mark_closing", json("enrollment_id", id("bea"))))
        .when(() -> credit(DUE))
        .thenRefused("not_pending");
  }

  @Test
  void itComesTooLateOnceThePaymentIsKnown() {
    given(ledgerSays("bea", INVOICE_PAID, 2, "paid"))
        .when(() -> credit(DUE))
        .thenRefused("not_pending");
  }

  @Test
  void aCreditThatRacesWithTheDeadlineKeepsTheInvoiceOpen() {
    given(after(ofDays(2)), meanwhile(() -> credit(DUE).expect(200)));

    assertThat(command("mark_closing", json("enrollment_id", id("bea"))).text("closing"))
        .isEqualTo("false");
  }

  @Test
  void aBuyerCannotEscapeWhatIsOwedByCancellingLate() {
    given(credit(DUE), at(STARTS.plusMillis(1)))
        .when(() -> student("bea").post(path("bea") + "/cancel", json("refund", eur(0))))
        .thenRefused("payment_owed");
  }

  @Test
  void aBuyerCannotEscapeItAfterACompletionEither() {
    given(credit(DUE), settle(), completed("ann"))
        .when(() -> student("bea").post(path("bea") + "/cancel", json("refund", eur(0))))
        .thenRefused("payment_owed");
  }

  @Test
  void untilThenABuyerMayCancel() {
    given(credit(DUE), at(STARTS))
        .when(() -> student("bea").post(path("bea") + "/cancel"))
        .then(CANCELLED);
  }
}
