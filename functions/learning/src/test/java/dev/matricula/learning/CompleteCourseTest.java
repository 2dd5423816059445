package dev.matricula.learning;

import static dev.matricula.contracts.Facts.access;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CANCELLED;
import static dev.matricula.contracts.learning.AccessEvents.COURSE_COMPLETED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.shared.testkit.TestPlatform;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class CompleteCourseTest extends LearningTest {
  @Test
  void theLmsCompletesAStudentWhoseAccessIsOpen() {
    Instant now = after(Duration.ofDays(30));
    Outcome outcome = given(confirmed()).when(() -> lms().post(COMPLETION)).then(COURSE_COMPLETED);
    assertThat(outcome.answer().text("completed_at")).isEqualTo(now.toString());
    assertThat(student("ann").get(ACCESS).text("completed_at")).isEqualTo(now.toString());
  }

  @Test
  void aStudentCannotCompleteTheirOwnCourse() {
    given(confirmed()).when(() -> student("ann").post(COMPLETION)).thenRefused("forbidden");
  }

  @Test
  void completingAgainKeepsTheFirstTime() {
    Outcome outcome =
        given(confirmed(), lms().post(COMPLETION), after(Duration.ofDays(1)))
            .when(() -> staff().post(COMPLETION))
            .then();
    assertThat(outcome.answer().text("completed_at")).isEqualTo(TestPlatform.START.toString());
  }

  @Test
  void aStudentWhoHasLeftCannotComplete() {
    given(confirmed(), heard(CANCELLED, 3, enrollment("cancelled")))
        .when(() -> lms().post(COMPLETION))
        .thenRefused("access_closed");
  }

  @Test
  void aGraduateWhoLeavesStaysAGraduate() {
    given(confirmed(), lms().post(COMPLETION), heard(CANCELLED, 3, enrollment("cancelled")))
        .when(() -> lms().post(COMPLETION))
        .then();
  }

  @Test
  void aCompletionDoesNotFollowATransfer() {
    Outcome outcome =
        given(confirmed(), lms().post(COMPLETION), transferredTo("d", 3))
            .when(() -> lms().post(COMPLETION))
            .then(COURSE_COMPLETED);
    assertThat(outcome.data(COURSE_COMPLETED)).isEqualTo(access("cohort_id", "d"));
  }
}
