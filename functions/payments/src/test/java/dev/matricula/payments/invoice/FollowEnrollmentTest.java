package dev.matricula.payments.invoice;

import static dev.matricula.contracts.Facts.ACCOUNT;
import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.Facts.keysOf;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CANCELLED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CORRECTED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.ERASED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.EXTENDED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.RESTATED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_CLOSED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_ISSUED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_RESTATED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UPDATED;
import static dev.matricula.contracts.payments.LedgerEvents.REFUND_REQUESTED;
import static dev.matricula.payments.domain.Steps.DEADLINE;
import static dev.matricula.payments.domain.Steps.paid;
import static dev.matricula.payments.domain.Steps.transferOf;
import static dev.matricula.payments.domain.Steps.voidingOf;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.payments.PaymentsTest;
import dev.matricula.payments.domain.ProviderReport;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.shared.outbox.Event;
import java.time.Instant;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** What the saga and the enrollment's events do to a ledger. */
class FollowEnrollmentTest extends PaymentsTest {
  private static final Instant LATER = DEADLINE.plus(ofDays(3));

  @Test
  void theSagaIssuesOneInvoiceHoweverOftenItAsks() {
    assertThat(given().when(this::invoiced).then(INVOICE_ISSUED).answer().text("status"))
        .isEqualTo("open");
    given().when(this::invoiced).then();
  }

  @Test
  void theSagaLearnsThatAnEarlyPaymentHasPaidIt() {
    given(paidByCard(PRICE));
    assertThat(invoiced().text("status")).isEqualTo("paid");
  }

  @Test
  void anExtensionMovesTheDeadline() {
    assertThat(
            given(invoiced())
                .when(this::extended)
                .then(INVOICE_UPDATED)
                .data(INVOICE_UPDATED)
                .summary()
                .payBy())
        .isEqualTo(LATER);
  }

  @Test
  void anExtensionThatOvertakesTheSagaIssuesTheInvoice() {
    given().when(this::extended).then(INVOICE_ISSUED);
    given().when(this::invoiced).then();
    assertThat(invoice().text("pay_by")).isEqualTo(LATER.toString());
  }

  @Test
  void aCancellationRefundsAllButWhatItKeeps() {
    LedgerFacts facts =
        given(invoiced(), paidByCard(PRICE))
            .when(() -> cancelled(eur(80)))
            .then(INVOICE_CLOSED, REFUND_REQUESTED)
            .data(REFUND_REQUESTED);
    assertThat(facts.movement().amount()).isEqualTo(eur(120));
  }

  @Test
  void aCancellationTellsOfAPricePaidOutside() {
    given()
        .when(
            () ->
                heard(CANCELLED, 3, enrollment("cancelled", "keep", eur(0), "paid_outside", true)))
        .then(INVOICE_CLOSED, REFUND_REQUESTED);
  }

  @Test
  void aCorrectionChangesWhoMaySeeTheInvoice() {
    given(invoiced(), correctedToBob("confirmed"));
    student("bob").get(ANN + "/invoice").expect(200);
    student("ann").get(ANN + "/invoice").expect(404);
  }

  @Test
  void aCorrectionThatOvertakesTheSagaIssuesTheInvoice() {
    given().when(() -> correctedToBob("pending_payment")).then(INVOICE_ISSUED);
    given(invoiced());
    student("bob").get(ANN + "/invoice").expect(200);
  }

  @Test
  void aCorrectionOfSomeoneWithNoSeatStoresNothing() {
    given(correctedToBob("waitlisted"));
    assertThat(platform.all(Ledgers.KIND)).isEmpty();
  }

  @Test
  void anErasureDropsWhatStaffTypedAndWhoPaid() {
    given(
        reported(ACCOUNT, ProviderReport.of(paid("first", PRICE).from("enr_1", "Ann Lee"))),
        refund("a", eur(1)),
        happened(transferOf("T1", eur(5)), voidingOf("T1", "Ann's typo")));
    assertThat(invoice().body()).contains("Ann Lee", "Goodwill", "typo");
    heard(ERASED, 4, enrollment("cancelled"));
    assertThat(invoice().body())
        .contains("first", "enr_1_r1", "T1")
        .doesNotContain("Ann Lee", "Goodwill", "typo");
  }

  @Test
  void aLedgerIsRestatedAtItsPresentRevisionIfThereIsOne() {
    Supplier<Event> restated = () -> heard(RESTATED, 2, enrollment("confirmed"));
    given().when(restated).then();
    assertThat(given(invoiced(), paidByCard(PRICE)).when(restated).then(INVOICE_RESTATED).events())
        .map(Event::aggregateVersion)
        .containsExactly(3L);
  }

  private Event extended() {
    return heard(EXTENDED, 2, enrollment("pending_payment", "pay_by", LATER));
  }

  private Event correctedToBob(String status) {
    return heard(CORRECTED, 2, enrollment(status, "owners", keysOf("bob")));
  }
}
