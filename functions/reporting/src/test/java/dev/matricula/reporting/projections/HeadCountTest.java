package dev.matricula.reporting.projections;

import static dev.matricula.contracts.Facts.access;
import static dev.matricula.contracts.Facts.certificate;
import static dev.matricula.contracts.Facts.cohort;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.certification.CertificateEvents.ISSUED;
import static dev.matricula.contracts.certification.CertificateEvents.NAME_NEEDED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.RESTATED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.TRANSFERRED;
import static dev.matricula.contracts.learning.AccessEvents.COURSE_COMPLETED;
import static dev.matricula.contracts.learning.AccessEvents.OPENED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.CohortEvents;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.reporting.ReportingTest;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.testkit.Answer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeadCountTest extends ReportingTest {
  @Test
  void anyoneSeesHowTheSeatsAreTaken() {
    given(
        cohortCreated(),
        students(1, "requested"),
        students(3, "waitlisted"),
        students(2, "pending_payment"),
        students(3, "confirmed"),
        students(1, "expired"));
    assertThat(seats()).isEqualTo(new CohortFigures.Seats(new CohortId("c"), 10, 5, 2, 3, 4));
  }

  @Test
  void theFunnelCountsEveryoneWhoSignedUp() {
    given(
        cohortCreated(),
        students(1, "waitlisted"),
        students(2, "pending_payment"),
        students(3, "confirmed"),
        students(4, "expired"),
        students(5, "cancelled"));
    assertThat(Json.read(report().text("funnel"), CohortFigures.Funnel.class))
        .isEqualTo(new CohortFigures.Funnel(15, 0, 1, 2, 3, 4, 5, 0, 0));
  }

  @Test
  void theReportIsForStaffAlone() {
    given(cohortCreated())
        .when(() -> student("ann").get("/cohorts/c/report"))
        .thenRefused("forbidden");
  }

  @Test
  void aCohortThatHasNotBeenHeardOfIsNotFound() {
    given().when(() -> anyone().get("/cohorts/c/seats")).thenRefused("not_found");
  }

  @Test
  void freeSeatsAreNeverFewerThanNone() {
    given(cohortCreated("capacity", 1), students(2, "pending_payment"));
    assertThat(seats().free()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"1, 10", "2, 20", "3, 20"})
  void theCapacityIsNotTakenFromAnOlderRevision(long revision, long capacity) {
    given(
        cohortCreated("revision", 2),
        heard(CohortEvents.RESTATED, revision, cohort("revision", revision, "capacity", 20)));
    assertThat(seats().capacity()).isEqualTo(capacity);
  }

  @ParameterizedTest
  @CsvSource({"1, 1, 0", "2, 0, 1", "3, 0, 1"})
  void anEnrollmentCountsOnceAndNeverByAnOlderEvent(long version, long confirmed, long held) {
    given(cohortCreated(), confirmed(), heard(RESTATED, version, enrollment("pending_payment")));
    assertThat(List.of(seats().confirmed(), seats().held())).containsExactly(confirmed, held);
  }

  @Test
  void aTransferTakesTheSeatToTheNewCohortButNotTheCompletion() {
    given(
        cohortCreated(),
        cohortCreated("cohort_id", "d"),
        confirmed(),
        heard(COURSE_COMPLETED, 2, access()),
        heard(ISSUED, 1, certificate()),
        heard(TRANSFERRED, 3, enrollment("confirmed", "cohort", cohort("cohort_id", "d"))));
    assertThat(funnelOf("c")).containsExactly(0L, 0L, 0L);
    assertThat(funnelOf("d")).containsExactly(1L, 0L, 0L);
  }

  @Test
  void openAccessIsNoCompletion() {
    given(cohortCreated(), confirmed(), heard(OPENED, 1, access()));
    assertThat(funnelOf("c")).containsExactly(1L, 0L, 0L);
  }

  @Test
  void aGraduateIsNotCertifiedWhileTheCertificateWaitsForAName() {
    given(
        cohortCreated(),
        confirmed(),
        heard(COURSE_COMPLETED, 2, access()),
        heard(NAME_NEEDED, 1, certificate()));
    assertThat(funnelOf("c")).containsExactly(1L, 1L, 0L);
  }

  @Test
  void whatIsHeardBeforeTheEnrollmentCountsOnceThatIsHeard() {
    given(
        cohortCreated(),
        heard(ISSUED, 1, certificate()),
        heard(COURSE_COMPLETED, 2, access()),
        confirmed());
    assertThat(funnelOf("c")).containsExactly(1L, 1L, 1L);
  }

  @Test
  void aLaunchIsSpreadOver16Items() {
    given(cohortCreated(), students(100, "requested"));
    assertThat(platform.all(Tally.KIND)).hasSize(16);
    assertThat(seats().waiting()).isEqualTo(100);
  }

  private List<Event> students(int count, String status) {
    return IntStream.range(0, count)
        .mapToObj(n -> heard(RESTATED, 1, enrollment(status, "enrollment_id", status + n)))
        .toList();
  }

  private CohortFigures.Seats seats() {
    return Json.read(anyone().get("/cohorts/c/seats").body(), CohortFigures.Seats.class);
  }

  /** Confirmed, completed and certified. */
  private Stream<Long> funnelOf(String cohortId) {
    Answer report = staff().get("/cohorts/" + cohortId + "/report");
    return Stream.of("confirmed", "completed", "certified")
        .map(step -> report.number("funnel." + step));
  }
}
