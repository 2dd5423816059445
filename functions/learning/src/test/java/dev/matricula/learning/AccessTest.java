package dev.matricula.learning;

import static dev.matricula.contracts.Facts.access;
import static dev.matricula.contracts.Facts.cohort;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CANCELLED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.COHORT_CHANGED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CONFIRMED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CORRECTED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.ERASED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.REOPENED;
import static dev.matricula.contracts.learning.AccessEvents.CLOSED;
import static dev.matricula.contracts.learning.AccessEvents.OPENED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.Facts;
import dev.matricula.contracts.enrollment.CohortFacts;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.testkit.Answer;
import org.junit.jupiter.api.Test;

class AccessTest extends LearningTest {
  @Test
  void aConfirmationOpensAccess() {
    Outcome outcome =
        given().when(() -> confirmed("cohort", cohort("external_id", "CS-101"))).then(OPENED);
    assertThat(outcome.data(OPENED)).isEqualTo(access("external_id", "CS-101"));
  }

  @Test
  void openAccessShowsTheClassroomsLink() {
    Answer access = given(confirmed()).when(() -> student("ann").get(ACCESS)).then().answer();
    assertThat(access.text("status")).isEqualTo("open");
    assertThat(access.text("classroom_url")).isEqualTo("https://lms.example/c");
  }

  @Test
  void aCancellationClosesAccessAndHidesTheLink() {
    given(confirmed()).when(() -> heard(CANCELLED, 3, enrollment("cancelled"))).then(CLOSED);
    assertThat(student("ann").get(ACCESS).text("status")).isEqualTo("closed");
    assertThat(student("ann").get(ACCESS).text("classroom_url")).isEqualTo("null");
  }

  @Test
  void aSeatThatIsUnpaidAgainHasNoAccessUntilItIsConfirmedAgain() {
    given(confirmed()).when(() -> heard(REOPENED, 3, enrollment("pending_payment"))).then(CLOSED);
    given().when(() -> heard(CONFIRMED, 4, enrollment("confirmed"))).then(OPENED);
  }

  @Test
  void aConfirmationThatComesAfterItsCancellationOpensNothing() {
    given(heard(CANCELLED, 3, enrollment("cancelled"))).when(this::confirmed).then();
  }

  @Test
  void aCancellationThatComesAfterALaterEventClosesNothing() {
    given(transferredTo("d", 4))
        .when(() -> heard(REOPENED, 3, enrollment("pending_payment")))
        .then();
  }

  @Test
  void accessThatNeverOpenedIsNotFound() {
    given(heard(CANCELLED, 3, enrollment("cancelled")))
        .when(() -> student("ann").get(ACCESS))
        .thenRefused("not_found");
  }

  @Test
  void anotherStudentsAccessLooksLikeNone() {
    given(confirmed()).when(() -> student("bob").get(ACCESS)).thenRefused("not_found");
  }

  @Test
  void aTransferClosesTheOldCohortAndThenOpensTheNew() {
    Outcome outcome = given(confirmed()).when(() -> transferredTo("d", 3)).then(CLOSED, OPENED);
    assertThat(outcome.data(CLOSED)).isEqualTo(access());
    assertThat(outcome.data(OPENED)).isEqualTo(access("cohort_id", "d"));
  }

  @Test
  void eachEventOfAPassHasTheNextVersion() {
    given(
        confirmed(),
        transferredTo("d", 7),
        lms().post(COMPLETION),
        heard(CANCELLED, 9, enrollment("cancelled")));
    assertThat(platform.published).map(Event::aggregateVersion).containsExactly(1L, 2L, 3L, 4L, 5L);
  }

  @Test
  void aNewCourseInTheLmsIsAMove() {
    CohortFacts moved = cohort("revision", 2, "external_id", "CS-102");
    Outcome outcome =
        given(confirmed("cohort", cohort("external_id", "CS-101")))
            .when(() -> heard(COHORT_CHANGED, 3, enrollment("confirmed", "cohort", moved)))
            .then(CLOSED, OPENED);
    assertThat(outcome.data(CLOSED).externalId()).isEqualTo("CS-101");
    assertThat(outcome.data(OPENED).externalId()).isEqualTo("CS-102");
  }

  @Test
  void aNewAddressIsAMove() {
    Student moved = annAt("ann@new.example");
    Outcome outcome =
        given(confirmed())
            .when(() -> heard(CORRECTED, 3, enrollment("confirmed", "student", moved)))
            .then(CLOSED, OPENED);
    assertThat(outcome.data(CLOSED).student()).isEqualTo(Facts.student("ann"));
    assertThat(outcome.data(OPENED).student()).isEqualTo(moved);
  }

  @Test
  void aNewNameIsNoMove() {
    Student renamed = Facts.changed(Facts.student("ann"), "name", "Ann Lee");
    given(confirmed())
        .when(() -> heard(CORRECTED, 3, enrollment("confirmed", "student", renamed)))
        .then();
    assertThat(staff().get(ACCESS).text("status")).isEqualTo("open");
  }

  @Test
  void anErasureTellsTheLmsTheAddressButNotTheNameAndKeepsNeither() {
    Outcome outcome =
        given(confirmed())
            .when(() -> heard(ERASED, 3, enrollment("confirmed", "student", null)))
            .then(CLOSED);
    assertThat(outcome.data(CLOSED).student())
        .isEqualTo(Facts.changed(Facts.student("ann"), "name", null));
    assertThat(platform.items())
        .map(Item::json)
        .isNotEmpty()
        .noneMatch(json -> json.matches(".*(ann@|Student).*"));
  }
}
