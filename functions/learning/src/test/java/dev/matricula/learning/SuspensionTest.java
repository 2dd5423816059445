package dev.matricula.learning;

import static dev.matricula.contracts.Facts.access;
import static dev.matricula.contracts.Facts.cohort;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CANCELLED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CONFIRMED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.INSTALMENT_DUE;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.INSTALMENT_OVERDUE;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.PAID_OFF;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.RESUMED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.SUSPENDED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.TRANSFERRED;
import static dev.matricula.contracts.learning.AccessEvents.CLOSED;
import static dev.matricula.contracts.learning.AccessEvents.COURSE_COMPLETED;
import static dev.matricula.contracts.learning.AccessEvents.OPENED;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.matricula.contracts.Facts;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.testkit.Answer;
import dev.matricula.shared.testkit.Arrivals;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Access while instalments are owed. */
class SuspensionTest extends LearningTest {
  private static final EnrollmentFacts OWING = enrollment("confirmed", "owing", true);
  private static final EnrollmentFacts LATE = Facts.changed(OWING, "suspended", true);

  @Test
  void aLateInstalmentClosesNothingDuringItsGrace() {
    given(heard(CONFIRMED, 2, OWING)).when(() -> heard(INSTALMENT_OVERDUE, 3, OWING)).then();
    assertThat(shown()).isEqualTo("open null");
  }

  @Test
  void aSuspensionTellsTheLmsAndHidesTheLink() {
    Outcome outcome = given(heard(CONFIRMED, 2, OWING)).when(this::suspended).then(CLOSED);
    assertThat(outcome.data(CLOSED).student()).isEqualTo(Facts.student("ann"));
    assertThat(shown()).isEqualTo("closed overdue");
    assertThat(student("ann").get(ACCESS).text("classroom_url")).isEqualTo("null");
  }

  @Test
  void payingOpensAccessAgain() {
    given(heard(CONFIRMED, 2, OWING), suspended())
        .when(() -> heard(RESUMED, 4, OWING))
        .then(OPENED);
    assertThat(shown()).isEqualTo("open null");
  }

  @Test
  void aSuspendedStudentCanCompleteByAddressButStillOwes() {
    given(heard(CONFIRMED, 2, OWING), suspended());
    assertThat(complete("ann@example.com").text("items.0.result")).isEqualTo("completed");
    assertThat(student("ann").get(ACCESS).text("status")).isEqualTo("closed");
  }

  @Test
  void aCompletionOutlastsASuspension() {
    given(heard(CONFIRMED, 2, OWING), lms().post(COMPLETION), suspended(), heard(RESUMED, 4, OWING))
        .when(() -> lms().post(COMPLETION))
        .then();
  }

  @Test
  void aTransferWhileSuspendedOpensTheNewCohortOnlyOnResuming() {
    Object elsewhere = cohort("cohort_id", "d");
    given(heard(CONFIRMED, 2, OWING), suspended())
        .when(() -> heard(TRANSFERRED, 4, Facts.changed(LATE, "cohort", elsewhere)))
        .then();
    Outcome resumed =
        given().when(() -> heard(RESUMED, 5, Facts.changed(OWING, "cohort", elsewhere)));
    assertThat(resumed.then(OPENED).data(OPENED).cohortId()).hasToString("d");
  }

  @Test
  void onceCancelledTheReasonIsNoLongerLateness() {
    given(heard(CONFIRMED, 2, OWING), suspended())
        .when(() -> heard(CANCELLED, 4, enrollment("cancelled")))
        .then();
    assertThat(shown()).isEqualTo("closed null");
  }

  @Test
  void aSuspensionThatOvertakesTheConfirmationIsShownAndOpensNothing() {
    given(suspended()).when(() -> heard(CONFIRMED, 2, OWING)).then();
    assertThat(shown()).isEqualTo("closed overdue");
  }

  static Stream<List<String>> arrivals() {
    return Arrivals.of("confirmed suspended resumed paid");
  }

  @ParameterizedTest
  @MethodSource("arrivals")
  void inAnyOrderTheLmsHearsOfOpeningAndClosingInTurnAndAccessEndsOpen(List<String> arrivals) {
    Map<String, Runnable> events =
        Map.of(
            "confirmed", () -> heard(CONFIRMED, 2, OWING),
            "suspended", this::suspended,
            "resumed", () -> heard(RESUMED, 4, OWING),
            "paid", () -> heard(PAID_OFF, 5, enrollment("confirmed")));
    arrivals.forEach(each -> events.get(each).run());
    assertThat(String.join(" ", platform.published.stream().map(Event::type).toList()))
        .matches("access.opened( access.closed access.opened)?");
    assertThat(shown()).isEqualTo("open null");
    assertThat(owingAtCompletion()).isNull();
  }

  @Test
  void aCompletionSaysAsOfWhenTheStudentOwed() {
    given(heard(CONFIRMED, 2, OWING), heard(INSTALMENT_DUE, 3, OWING));
    assertThat(owingAtCompletion()).isEqualTo(3);
  }

  @Test
  void aPassOfFormat2IsNotSuspended() {
    String stored =
        """
        {"holder": %s, "revision": 2, "heard": 3, "open": false, "ever_open": true}
        """
            .formatted(Json.write(access()));
    assertThat(Pass.KIND.format().read(2, JsonParser.parseString(stored)).suspended()).isFalse();
  }

  private Event suspended() {
    return heard(SUSPENDED, 3, LATE);
  }

  private Long owingAtCompletion() {
    return given().when(() -> lms().post(COMPLETION)).data(COURSE_COMPLETED).owingAsOf();
  }

  private String shown() {
    Answer access = student("ann").get(ACCESS).expect(200);
    return access.text("status") + " " + access.text("reason");
  }
}
