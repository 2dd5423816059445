package dev.matricula.enrollment.saga;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.enrollment.OrderEvents.CANCELLED;
import static dev.matricula.contracts.enrollment.OrderEvents.EXPIRED;
import static dev.matricula.contracts.enrollment.OrderEvents.SEATS_FREED;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.enrollment.EnrollmentEvents;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.payments.LedgerEvents;
import dev.matricula.enrollment.order.OrderFixture;
import dev.matricula.shared.testkit.Answer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The saga's compensation for an order that has ended. Bea's has all three seats of the cohort. */
class UndoOrderTest extends OrderFixture {
  @BeforeEach
  void beaOrdersAndNamesAnn() {
    given(changeCohort("capacity", 3), order(3), attendee("ann"), settle());
    workflows.sagas.clear();
  }

  private Answer await(String token) {
    return command("await", json("enrollment_id", id("bea"), "task_token", token));
  }

  private Answer sweep() {
    return command("sweep", json());
  }

  @Test
  void anExpiredOrderKeepsItsSeatsUntilItsAttendeesHaveEndedAndThenTheLineHasThemAll() {
    given(crowdOf(4)).when(() -> expire("bea")).then(EXPIRED);
    given().when(this::settle).then();

    Outcome undone = given().when(this::undo).then(EnrollmentEvents.CANCELLED, SEATS_FREED);
    settle();

    EnrollmentFacts ann = undone.data(EnrollmentEvents.CANCELLED);
    assertThat(List.of(ann.reason(), ann.quiet())).containsExactly(EndReason.ORDER_ENDED, true);
    assertThat(statuses("bea", "s3", "s4"))
        .containsExactly("expired", "pending_payment", "waitlisted");
  }

  @Test
  void itFreesTheSeatsOnceHoweverOftenItComesEvenAtOnce() {
    given(remove("ann"), cancel("bea"), meanwhile(this::undo)).when(this::undo).then(SEATS_FREED);
    given().when(this::undo).then();

    assertThat(seatsTaken()).isZero();
  }

  @Test
  void itLeavesALiveOrderAlone() {
    given().when(this::undo).then();
  }

  @Test
  void anEndWakesTheExecutionThatWaitsAndStartsOneThatIsToldToUndo() {
    given(await("t1"), cancel("bea"), settle(), await("t2"), undo(), await("t3"));

    assertThat(workflows.sagas).containsOnlyKeys(id("bea") + "-undo");
    assertThat(workflows.resumed).containsExactly("t1 undo", "t2 undo", "t3 over");
  }

  @Test
  void theSweepStartsOneForAnEndThatNobodyHeardOf() {
    given(paid(), cancel("bea"), after(ofMinutes(1)), sweep());
    assertThat(workflows.sagas).hasSize(1);

    given(undo(), after(ofMinutes(20)), sweep());
    assertThat(workflows.sagas).hasSize(1);
  }

  @Test
  void theSweepRescuesAnUnpaidOrderToo() {
    given(after(ofMinutes(1)), sweep());

    assertThat(workflows.sagas.keySet()).singleElement().asString().startsWith(id("bea"));
  }

  @Test
  void aHundredAttendeesAreAllLetInAndAllEnded() {
    given(changeCohort("capacity", 103), orderByStaff(100));
    IntStream.range(0, 100).forEach(n -> attendee("a" + n).expect(201));

    paid();
    assertThat(staff().get(path("bea")).each("attendees", "status"))
        .hasSize(100)
        .containsOnly("confirmed");

    given(cancel("bea"), undo());
    assertThat(staff().get(path("bea")).each("attendees", "status"))
        .hasSize(100)
        .containsOnly("cancelled");
    assertThat(seatsTaken()).isEqualTo(3);
  }

  @Test
  void nobodyIsNamedInAnOrderThatEndsMeanwhile() {
    meanwhile(() -> given(cancel("bea"), undo()));

    assertThat(attendee("bob").text("code")).isEqualTo("order_ended");
    assertThat(fields(staff().get(path("bea")), "unassigned", "reason"))
        .containsExactly("0", "cancelled_by_staff");
  }

  @Test
  void nobodyIsLetInByAPaymentWhoseOrderEndsMeanwhile() {
    given(confirm("bea"), meanwhile(() -> cancel("bea")), settle());

    assertThat(platform.published).noneMatch(event -> event.is(EnrollmentEvents.CONFIRMED));
  }

  @Test
  void anAttendeeWhoIsRemovedBeforeTheUndoingFreesNoSeatTwice() {
    given(cancel("bea")).when(() -> remove("ann")).then(EnrollmentEvents.CANCELLED);
    given().when(this::undo).then(SEATS_FREED);

    assertThat(seatsTaken()).isZero();
  }

  @Test
  void aConfirmThatComesAfterTheEndLeavesTheRefundToTheEndsEvent() {
    assertThat(given(cancel("bea")).when(() -> confirm("bea")).then().answer().text("refused"))
        .isEqualTo("false");
  }

  @Test
  void aChargebackEndsTheOrderAndItsAttendeesAreTold() {
    Outcome ended =
        paid()
            .when(() -> ledgerSays("bea", LedgerEvents.INVOICE_UNCOVERED, 3, "closed"))
            .then(CANCELLED);

    assertThat(ended.data(CANCELLED).reason()).isEqualTo(EndReason.PAYMENT_REVERSED);
    assertThat(given().when(this::undo).data(EnrollmentEvents.CANCELLED).quiet()).isFalse();
  }

  @Test
  void cancellingTheCohortRefundsTheBuyerAndEndsTheAttendeesWithTheirOrder() {
    Answer outlook = paid().when(() -> staff().post("/cohorts/c/cancel")).answer();
    given().when(() -> attendee("bob")).thenRefused("cohort_cancelled");

    Outcome called = given().when(this::settle).then(CANCELLED);
    undo();

    assertThat(fields(outlook, "students", "orders", "refund.amount"))
        .containsExactly("1", "1", "60000");
    assertThat(called.data(CANCELLED).keep()).isEqualTo(eur(0));
    assertThat(List.of(shown("bea", "reason"), shown("ann", "reason")))
        .containsOnly("cohort_cancelled");
  }
}
