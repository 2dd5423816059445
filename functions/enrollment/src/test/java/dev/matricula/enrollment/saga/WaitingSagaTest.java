package dev.matricula.enrollment.saga;

import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.ledger;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CANCELLED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.REOPENED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_PAID;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UNCOVERED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UPDATED;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.saga.Workflows;
import dev.matricula.shared.testkit.Answer;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** When a saga starts, and what wakes it from its wait. */
class WaitingSagaTest extends EnrollmentFixture {
  private static final Instant HALFWAY = START.plus(ofDays(1));
  private static final Instant DEADLINE = START.plus(ofDays(2));

  @BeforeEach
  void annHoldsASeat() {
    given(cohortOf(1), enroll("ann"));
  }

  private Answer await(String token) {
    return command("await", json("enrollment_id", id("ann"), "task_token", token));
  }

  private Event paid() {
    return ledgerSays("ann", INVOICE_PAID, 2, "paid");
  }

  private List<Workflows.Timer> timers() {
    return List.copyOf(workflows.timers.values());
  }

  private Answer fire(Workflows.Timer timer) {
    return command("tick", timer.task());
  }

  @Test
  void aHeldSeatStartsOneSagaThatOrdersItsInvoiceAndNamesNobody() {
    Event held = platform.published.get(1);

    given(heard(held), heard(held));

    assertThat(workflows.sagas).containsOnlyKeys(id("ann"));
    EnrollmentSaga.Input input =
        Json.read(workflows.sagas.get(id("ann")), EnrollmentSaga.Input.class);
    assertThat(List.of(input.order().total(), input.order().payBy()))
        .containsExactly(PRICE, DEADLINE);
    assertThat(workflows.sagas.toString()).doesNotContain("ann");
  }

  @Test
  void awaitSetsOneTimerForTheReminderHoweverOftenItComes() {
    given(await("t1")).when(() -> await("t1")).then();

    assertThat(timers()).map(Workflows.Timer::at).containsExactly(HALFWAY.plusSeconds(1));
    assertThat(workflows.resumed).isEmpty();
  }

  @Test
  void afterTheReminderTheTimerIsForTheDeadline() {
    given(at(HALFWAY), command("remind", json("enrollment_id", id("ann"))), await("t2"));

    assertThat(timers()).map(Workflows.Timer::at).containsExactly(DEADLINE.plusSeconds(1));
  }

  @Test
  void aTickWakesTheSagaEvenIfOurClockIsBehindTheTimers() {
    given(await("t1"), at(HALFWAY.minusSeconds(5)), fire(timers().get(0)));

    assertThat(workflows.resumed).containsExactly("t1 remind");
  }

  @Test
  void aLateTickSaysWhatIsTrueByThen() {
    given(await("t1"), at(DEADLINE), fire(timers().get(0)), confirm("ann"), fire(timers().get(0)));

    assertThat(workflows.resumed).containsExactly("t1 deadline", "t1 over");
  }

  @Test
  void aTickForADeadlineThatHasMovedSetsAnotherTimer() {
    given(
        at(HALFWAY),
        command("remind", json("enrollment_id", id("ann"))),
        await("t2"),
        staff().post(path("ann") + "/extend", json("pay_by", STARTS)),
        at(DEADLINE),
        fire(timers().get(0)));

    assertThat(timers().get(1).at()).isEqualTo(STARTS.plusSeconds(1));
    assertThat(workflows.resumed).isEmpty();
  }

  @Test
  void aPaymentWakesTheSagaThatWaits() {
    given(await("t1")).when(this::paid).then();

    assertThat(workflows.resumed).containsExactly("t1 paid");
  }

  @Test
  void aPaymentThatComesBeforeTheWaitIsNotMissed() {
    given(paid(), await("t1"));

    assertThat(workflows.resumed).containsExactly("t1 paid");
    assertThat(workflows.sagas).isEmpty();
  }

  @Test
  void aPaymentThatRacesWithTheWaitIsNotMissed() {
    given(meanwhile(this::paid), await("t1"));

    assertThat(workflows.resumed).containsExactly("t1 paid");
  }

  @Test
  void aPartPaymentLeavesTheSagaWaiting() {
    given(await("t1"), at(HALFWAY), ledgerSays("ann", INVOICE_UPDATED, 2, "open", "kept", 100));

    assertThat(workflows.resumed).isEmpty();
    assertThat(workflows.sagas).isEmpty();
  }

  @Test
  void aCancellationEndsTheWaitAndSoDoesAnAwaitThatComesAfterIt() {
    given(await("t1"), cancel("ann"), settle(), await("t2"));

    assertThat(workflows.resumed).containsExactly("t1 over", "t2 over");
  }

  @Test
  void aVoidedTransferStartsOneNewSagaForTheSeat() {
    Outcome voided =
        given(await("t1"), confirm("ann"))
            .when(
                () ->
                    ledgerSays(
                        "ann", INVOICE_UPDATED, 4, "open", "pay_by", STARTS, "reopenings", 1))
            .then(REOPENED);
    ledgerSays("ann", INVOICE_UPDATED, 4, "open", "pay_by", STARTS, "reopenings", 1);

    assertThat(voided.data(REOPENED).payBy()).isEqualTo(STARTS);
    assertThat(workflows.sagas).containsOnlyKeys(id("ann") + "-4");
  }

  @Test
  void aPaymentThatIsTakenBackEndsTheEnrollment() {
    Outcome ended =
        given(confirm("ann"))
            .when(() -> ledgerSays("ann", INVOICE_UNCOVERED, 3, "closed"))
            .then(CANCELLED);

    assertThat(ended.data(CANCELLED).reason()).isEqualTo(EndReason.PAYMENT_REVERSED);
  }

  @Test
  void moneyThatNamesNoEnrollmentIsIgnored() {
    given().when(() -> heard(INVOICE_UPDATED, 1, ledger("unmatched"))).then();
  }
}
