package dev.matricula.enrollment.line;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.SEAT_HELD;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.WAITLISTED;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.matricula.contracts.Facts;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Applicant;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.SeatChange;
import dev.matricula.enrollment.enrollment.Enroll;
import dev.matricula.enrollment.enrollment.SeatRequest;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.testkit.Answer;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AdmissionTest extends EnrollmentFixture {
  private Answer admit() {
    return command("admit", json("cohort_id", "c"));
  }

  /** As from a function whose clock is ahead. */
  private Enrollment arrivalIn(Duration ahead) {
    SeatRequest bob =
        new SeatRequest(
            new CohortId("c"),
            Applicant.of(Facts.student("bob"), false),
            null,
            false,
            false,
            SeatRequest.Choices.NONE);
    return platform
        .transactions()
        .call(work -> Enroll.join(work, Enroll.accept(work, bob, work.now().plus(ahead))));
  }

  @Test
  void thoseWhoFindNoSeatGetPlacesInTheOrderOfTheirArrival() {
    given(cohortOf(0), enroll("ann"), enroll("bob")).when(this::admit).then(WAITLISTED, WAITLISTED);

    assertThat(Stream.of("ann", "bob").map(name -> shown(name, "position")))
        .containsExactly("1", "2");
  }

  @Test
  void admittingAgainChangesNothing() {
    given(cohortOf(1), crowdOf(3)).when(this::admit).then();
  }

  @Test
  void whenThePromotedCancelsTheNextIsPromotedAndPlacesCloseUp() {
    given(cohortOf(1), crowdOf(5), cancel("s4"), settle());
    assertThat(shown("s5", "position")).isEqualTo("3");

    given(cancel("s1"), settle(), student("s2").post(path("s2") + "/cancel"), settle());

    assertThat(statuses("s1", "s2", "s3", "s4", "s5"))
        .containsExactly("cancelled", "cancelled", "pending_payment", "cancelled", "waitlisted");
    assertThat(shown("s5", "position")).isEqualTo("1");
  }

  @Test
  void aFreedSeatGoesToTheHeadOfTheLineAndNotToANewcomer() {
    given(cohortOf(1), crowdOf(2), cancel("s1"), enroll("ann"))
        .when(this::admit)
        .then(SEAT_HELD, WAITLISTED);

    assertThat(statuses("s2", "ann")).containsExactly("pending_payment", "waitlisted");
  }

  @Test
  void someoneWhoLeavesBeforeGettingATicketLeavesNothingInTheLine() {
    given(cohortOf(0), enroll("ann"), cancel("ann")).when(this::admit).then();

    assertThat(platform.all(Line.NOTE)).isEmpty();
  }

  @Test
  void moreCapacitySeatsTheLineInOrderAtThePriceEachJoinedAt() {
    given(
        cohortOf(0),
        crowdOf(80),
        changeCohort("capacity", 70, "price", eur(1)),
        enroll("ann"),
        settle());

    Answer all = staff().get(ENROLL + "?limit=100");
    assertThat(all.each("items", "status").subList(0, 70)).containsOnly("pending_payment");
    assertThat(all.each("items", "price.amount").subList(0, 80)).containsOnly("20000");
    assertThat(shown("ann", "position")).isEqualTo("11");
  }

  @Test
  void aNewcomerDoesNotPassThoseWhomOneRoundCouldNotReach() {
    given(cohortOf(0), crowdOf(33), changeCohort("capacity", 33), enroll("ann"), admit());

    assertThat(statuses("s33", "ann")).containsExactly("pending_payment", "waitlisted");
  }

  @Test
  void aRushThatIsTooLargeForOneTransactionIsAdmittedWhole() {
    given(cohortOf(0), crowdOf(60));

    assertThat(shown("s60", "position")).isEqualTo("60");
  }

  @Test
  void anArrivalFromTheFutureIsWaitedForSinceAnEarlierOneMayYetAppear() {
    given(cohortOf(1), arrivalIn(ofSeconds(2))).when(this::admit).then(SEAT_HELD);

    assertThat(platform.now()).isEqualTo(START.plusSeconds(2));
  }

  @Test
  void admissionThatRunsOutOfTimeFailsSoThatItIsAskedAgain() {
    given(cohortOf(1), arrivalIn(ofMinutes(5)));

    assertThatThrownBy(this::admit).isInstanceOf(Unavailable.class);
  }

  @Test
  void everyChangeOfSeatsIsInTheJournal() {
    given(cohortOf(1), crowdOf(2), cancel("s1"), settle());

    assertThat(platform.all(Cohorts.JOURNAL))
        .map(Cohorts.JournalEntry::number)
        .containsExactly(1L, 2L, 3L, 4L);
    assertThat(platform.all(Cohorts.JOURNAL).get(3).changes())
        .containsExactly(
            new SeatChange.Released(new EnrollmentId(id("s1"))),
            new SeatChange.Taken(new EnrollmentId(id("s2")), 1L));
  }
}
