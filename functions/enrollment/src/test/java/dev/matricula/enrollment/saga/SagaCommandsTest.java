package dev.matricula.enrollment.saga;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CONFIRMED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.EXPIRED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.EXTENDED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.REMINDED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_PAID;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.shared.testkit.Answer;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What each step of statemachines/enrollment.asl.json does, on time, late and repeated. */
class SagaCommandsTest extends EnrollmentFixture {
  private static final Instant HALFWAY = START.plus(ofDays(1));
  private static final Instant DEADLINE = START.plus(ofDays(2));

  @BeforeEach
  void annHoldsTheOnlySeat() {
    given(cohortOf(1), enroll("ann"));
  }

  private Answer send(String command) {
    return command(command, json("enrollment_id", id("ann")));
  }

  private Answer sendExpire(String invoice) {
    return command("expire", json("enrollment_id", id("ann"), "invoice_status", invoice));
  }

  @Test
  void remindTellsTheStudentOnce() {
    given(at(HALFWAY)).when(() -> send("remind")).then(REMINDED);
    given().when(() -> send("remind")).then();
  }

  @Test
  void aRemindThatComesAfterThePaymentTellsNobody() {
    given(at(HALFWAY), ledgerSays("ann", INVOICE_PAID, 2, "paid"))
        .when(() -> send("remind"))
        .then();
  }

  @Test
  void markClosingFixesTheDeadlineAndAnswersTheSameWhenRepeated() {
    Answer first = given(at(DEADLINE)).when(() -> send("mark_closing")).then().answer();

    assertThat(List.of(first.text("closing"), first.text("pay_by")))
        .containsExactly("true", DEADLINE.toString());
    assertThat(send("mark_closing")).isEqualTo(first);
    given()
        .when(() -> staff().post(path("ann") + "/extend", json("pay_by", STARTS)))
        .thenRefused("not_extendable");
  }

  @Test
  void markClosingGivesWayToStaffWhoHaveJustMovedTheDeadline() {
    given(at(DEADLINE))
        .when(() -> staff().post(path("ann") + "/extend", json("pay_by", STARTS)))
        .then(EXTENDED);

    assertThat(send("mark_closing").text("closing")).isEqualTo("false");
  }

  @Test
  void aMarkClosingThatComesAfterTheConfirmationClosesNothing() {
    Outcome late = given(confirm("ann"), at(DEADLINE)).when(() -> send("mark_closing")).then();

    assertThat(late.answer().text("closing")).isEqualTo("false");
  }

  @Test
  void confirmConfirmsOnceAndARepeatAsksForNoCompensation() {
    Outcome first = given().when(() -> confirm("ann")).then(CONFIRMED);
    Outcome repeat = given().when(() -> confirm("ann")).then();

    assertThat(List.of(first, repeat))
        .map(each -> each.answer().text("refused"))
        .containsOnly("false");
  }

  @Test
  void aConfirmThatComesAfterACancellationAsksForAllToBeRefunded() {
    Answer answer = given(cancel("ann")).when(() -> confirm("ann")).then().answer();

    assertThat(List.of(answer.text("refused"), answer.text("keep.amount")))
        .containsExactly("true", "0");
    assertThat(confirm("ann")).isEqualTo(answer);
  }

  @Test
  void theCompensationLeavesWhatStaffChoseToKeep() {
    Outcome refused =
        given(
                ledgerSays("ann", INVOICE_PAID, 2, "paid", "kept", 20_000),
                staff().post(path("ann") + "/cancel", json("refund", eur(50))))
            .when(() -> confirm("ann"))
            .then();

    assertThat(refused.answer().number("keep.amount")).isEqualTo(15_000);
  }

  @Test
  void expireFreesTheSeatOnceHoweverOftenItComes() {
    given(enroll("bob"), enroll("cy"), settle(), at(DEADLINE), send("mark_closing"))
        .when(() -> sendExpire("closed"))
        .then(EXPIRED);
    given(settle()).when(() -> sendExpire("closed")).then();

    settle();
    assertThat(statuses("ann", "bob", "cy"))
        .containsExactly("expired", "pending_payment", "waitlisted");
  }

  @Test
  void anExpireThatComesAfterTheConfirmationTakesNoSeatAway() {
    given(at(DEADLINE), send("mark_closing"), confirm("ann"))
        .when(() -> sendExpire("closed"))
        .then();
  }

  @Test
  void expireLeavesASeatWhoseInvoiceWouldNotClose() {
    given(at(DEADLINE), send("mark_closing")).when(() -> sendExpire("open")).then();
  }

  @Test
  void callBackResumesTheExecutionThatAsks() {
    command("call_back", json("task_token", "probe"));

    assertThat(workflows.resumed).containsExactly("probe over");
  }
}
