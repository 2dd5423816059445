package dev.matricula.enrollment.instalment;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CANCELLED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CONFIRMED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.ERASED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.INSTALMENT_DUE;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.INSTALMENT_OVERDUE;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.PAID_OFF;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.RESUMED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.SEAT_HELD;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.SUSPENDED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_CLOSED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_PAID;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UPDATED;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.contracts.payments.Schedule;
import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.enrollment.saga.EnrollmentSaga;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.saga.Workflows;
import dev.matricula.shared.testkit.Answer;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Ann pays in two parts. The second is due on day 32, with five days of grace. */
class CollectInstalmentsTest extends EnrollmentFixture {
  private long version = 1;

  @BeforeEach
  void theCohortHasAPlan() {
    cohortOf(
        1, "plans", List.of(json("id", "two", "parts", 2, "interval", "P30D", "grace", "P5D")));
  }

  private static Instant day(int day) {
    return START.plus(ofDays(day));
  }

  private Event secondPartIsDueOn(int day) {
    NextInstalment second = new NextInstalment(2, day(day), eur(100), day(day + 5), false);
    return ledgerSays(
        "ann",
        INVOICE_UPDATED,
        ++version,
        "open",
        "next_instalment",
        second,
        "instalments",
        2,
        "kept",
        10_000);
  }

  private Given annOwes() {
    return given(enroll("ann", "plan", "two"), secondPartIsDueOn(32), confirm("ann"));
  }

  private Event paidOff() {
    return ledgerSays("ann", INVOICE_PAID, ++version, "paid", "instalments", 2);
  }

  private Answer lastTimerFires() {
    Workflows.Timer last = Lists.last(List.copyOf(workflows.timers.values()), 1).get(0);
    at(last.at());
    return command("collect", last.task());
  }

  private Answer sweep() {
    return command("sweep", json());
  }

  @Test
  void theScheduleIsFixedWhenTheSeatIsHeldByThePlanThatSheChoseAndGoesToTheInvoice() {
    given(
        changeCohort("capacity", 0),
        enroll("ann", "plan", "two"),
        settle(),
        at(day(10)),
        changeCohort("capacity", 1, "plans", null));

    Schedule schedule = given().when(this::settle).then(SEAT_HELD).data(SEAT_HELD).schedule();

    assertThat(schedule)
        .isEqualTo(
            new Schedule(
                List.of(new Schedule.Part(day(12), eur(100)), new Schedule.Part(day(42), eur(100))),
                ofDays(5)));
    assertThat(
            Json.read(workflows.sagas.get(id("ann")), EnrollmentSaga.Input.class)
                .order()
                .schedule())
        .isEqualTo(schedule);
    assertThat(shown("ann", "plan")).isEqualTo("two");
  }

  @Test
  void aPlanThatTheCohortLacksEnrollsNobody() {
    given().when(() -> enroll("ann", "plan", "ten")).thenRefused("plan_unknown");
  }

  @Test
  void theFirstPartWakesTheSagaAndConfirmsTheSeatAsOwing() {
    given(
        enroll("ann", "plan", "two"),
        command("await", json("enrollment_id", id("ann"), "task_token", "t1")),
        secondPartIsDueOn(32));
    assertThat(workflows.resumed).containsExactly("t1 paid");

    EnrollmentFacts confirmed = given().when(() -> confirm("ann")).then(CONFIRMED).data(CONFIRMED);

    assertThat(
            List.of(
                confirmed.isOwing(), confirmed.isSuspended(), confirmed.nextInstalment().dueAt()))
        .containsExactly(true, false, day(32));
  }

  @Test
  void eachTimerTakesOneStepAndSetsTheNextUntilSheIsSuspended() {
    annOwes().when(this::lastTimerFires).then(INSTALMENT_DUE);
    given().when(this::lastTimerFires).then(INSTALMENT_OVERDUE);
    Outcome last = given().when(this::lastTimerFires).then(SUSPENDED);
    given().when(this::lastTimerFires).then();

    assertThat(last.data(SUSPENDED).isSuspended()).isTrue();
    assertThat(workflows.timers.values())
        .map(timer -> timer.at().minusSeconds(1))
        .containsExactly(day(29), day(32), day(37));
    assertThat(workflows.sagas).as("a first part that is paid needs no new saga").isEmpty();
  }

  @Test
  void latenessNeverFreesTheSeat() {
    annOwes();
    given(enroll("bob"), settle(), at(day(20)), secondPartIsDueOn(1), sweep(), settle());

    assertThat(statuses("ann", "bob")).containsExactly("confirmed", "waitlisted");
    assertThat(shown("ann", "suspended")).isEqualTo("true");
  }

  @Test
  void payingRestoresAccessAndSaysThatAllIsPaid() {
    annOwes();

    Outcome paid = given(at(day(40)), sweep()).when(this::paidOff).then(RESUMED, PAID_OFF);

    assertThat(paid.data(PAID_OFF).isOwing()).isFalse();
    assertThat(shown("ann", "suspended")).isEqualTo("false");
  }

  @Test
  void aTimerThatRacesWithThePaymentRemindsNobody() {
    annOwes();

    given(meanwhile(this::paidOff)).when(this::lastTimerFires).then(PAID_OFF);
  }

  @Test
  void aMovedDateGetsItsOwnTimerAndTheOldOneDoesNothing() {
    annOwes();
    Workflows.Timer old = List.copyOf(workflows.timers.values()).get(0);

    given(secondPartIsDueOn(50));
    assertThat(workflows.timers).hasSize(2);

    given(at(old.at())).when(() -> command("collect", old.task())).then();
    given().when(this::lastTimerFires).then(INSTALMENT_DUE);
  }

  @Test
  void cancellingStopsAllThatIsToCome() {
    annOwes().when(() -> cancel("ann")).then(CANCELLED);

    given().when(this::lastTimerFires).then();
    given(settle(), at(day(99))).when(this::sweep).then();
  }

  @Test
  void theSweepTakesTheStepOfALostTimerAMinuteLate() {
    annOwes();

    given(at(day(29).plusSeconds(59))).when(this::sweep).then();
    given(after(ofSeconds(1))).when(this::sweep).then(INSTALMENT_DUE);
    assertThat(workflows.sagas).isEmpty();
  }

  @Test
  void aPartThatIsFurtherAwayThanATimerCanWaitIsLeftToTheSweep() {
    given(enroll("ann", "plan", "two"), secondPartIsDueOn(400), confirm("ann"));
    assertThat(workflows.timers).isEmpty();

    given(at(day(398))).when(this::sweep).then(INSTALMENT_DUE);
  }

  @Test
  void aConfirmThatComesAfterACancellationLeavesTheRefundToTheCancellationsEvent() {
    given(enroll("ann", "plan", "two"), cancel("ann"));

    assertThat(confirm("ann").text("refused")).isEqualTo("false");
  }

  @Test
  void someoneWhoOwesIsNotErased() {
    annOwes();

    given(at(STARTS)).when(() -> erase("ann@example.com")).thenRefused("money_owed");
    given(paidOff()).when(() -> erase("ann@example.com")).then(ERASED);
  }

  @Test
  void aLastPartThatCameJustBeforeACancellationStillPaysOffOnce() {
    annOwes();
    given(cancel("ann"), ledgerSays("ann", INVOICE_CLOSED, 9, "closed", "instalments", 2));
    given().when(this::paidOff).then(PAID_OFF);
    given().when(this::paidOff).then();
  }
}
