package dev.matricula.enrollment.cohort;

import static dev.matricula.contracts.enrollment.CohortEvents.UPDATED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.COHORT_CHANGED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.RESTATED;
import static dev.matricula.contracts.enrollment.RollCallEvents.CONTINUED;
import static dev.matricula.contracts.enrollment.RollCallEvents.REBUILD_REQUESTED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.CohortChange;
import dev.matricula.contracts.enrollment.CohortEvents;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.RollCall;
import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.shared.outbox.Event;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Going through a cohort's students, to tell them of a change or to state them again. */
class CallRollTest extends EnrollmentFixture {
  private Event rollCallFor(Object... change) {
    return given().when(() -> changeCohort(change)).then(UPDATED, CONTINUED).events().get(1);
  }

  private Event rebuild(String cohort) {
    return heard(
        REBUILD_REQUESTED, 1, RollCall.first(new CohortId(cohort), RollCall.Purpose.RESTATE));
  }

  @ParameterizedTest
  @CsvSource({
    "starts_at, 2030-03-01T00:00:00Z, STARTS_AT",
    "classroom_url, https://lms.example/new, CLASSROOM_URL",
    "external_id, CS-102, EXTERNAL_ID"
  })
  void aNewStartLinkOrCourseIsAnnouncedAsTheEnrollmentsNextEvent(
      String field, String value, CohortChange change) {
    given(cohortOf(1), enroll("ann"));
    Event call = rollCallFor(field, value);

    Outcome told = given().when(() -> heard(call)).then(COHORT_CHANGED);

    assertThat(told.data(COHORT_CHANGED).changed()).containsExactly(change);
    assertThat(told.events().get(0).aggregateVersion()).isEqualTo(2);
    assertThat(given().when(() -> cancel("ann")).events())
        .map(Event::aggregateVersion)
        .containsExactly(3L);
  }

  /** Nothing in the enrollment says that it has been told, so this rests on the inbox alone. */
  @Test
  void aRepeatedRollCallAnnouncesTheChangeOnce() {
    given(cohortOf(1), enroll("ann"));
    Event call = rollCallFor("external_id", "CS-102");

    given().when(() -> heard(call)).then(COHORT_CHANGED);
    given().when(() -> heard(call)).then();
  }

  @Test
  void neitherThoseWhoHaveLeftNorThoseWhoCameAfterTheChangeAreTold() {
    given(cohortOf(5), enroll("gone"), cancel("gone"));
    Event call = rollCallFor("external_id", "CS-102");

    given(enroll("later")).when(() -> heard(call)).then();
  }

  @Test
  void aRebuildStatesTheCohortAndEveryEnrollmentOnceAcrossPages() {
    given(cohortOf(10), crowdOf(45), cancel("s1"), settle());

    List<Event> events = given().when(() -> given(rebuild("c"), settle())).events();

    assertThat(events).filteredOn(event -> event.is(CohortEvents.RESTATED)).hasSize(1);
    assertThat(events)
        .filteredOn(event -> event.is(RESTATED))
        .map(Event::aggregateId)
        .hasSize(45)
        .doesNotHaveDuplicates();
  }

  @Test
  void aRebuildOfACohortThatIsNotThereDoesNothing() {
    given().when(() -> rebuild("none")).then();
  }

  @Test
  void someoneWhoIsTransferredWhileTheRollIsReadIsLeftOut() {
    given(cohortOf(1), cohort("d", 1), confirmed("ann"));
    List<Rolls.Entry> read = platform.all(Rolls.KIND);

    given(staff().post(path("ann") + "/transfer", json("cohort_id", "d")));

    List<Booking> left =
        platform.transactions().call(work -> Rolls.bookings(work, new CohortId("c"), read));
    assertThat(left).isEmpty();
  }
}
