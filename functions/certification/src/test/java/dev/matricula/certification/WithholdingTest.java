package dev.matricula.certification;

import static dev.matricula.contracts.Facts.ID;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.Facts.keysOf;
import static dev.matricula.contracts.certification.CertificateEvents.ISSUED;
import static dev.matricula.contracts.certification.CertificateEvents.NAME_NEEDED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.ERASED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.PAID_OFF;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.testkit.Arrivals;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The certificate waits for the last instalment. */
class WithholdingTest extends Graduates {
  private static final String OWN = "/enrollments/enr_1/certificate";

  @Test
  void someoneWhoOwesGetsNoCertificateAndIsToldWhy() {
    given().when(() -> completedOwing(3)).then();
    assertThat(student("ann").get(OWN).expect(404).text("code")).isEqualTo("payment_needed");
    assertThat(student("bob").get(OWN).text("code")).isEqualTo("not_found");
  }

  @Test
  void theLastInstalmentIssuesIt() {
    given(completedOwing(3)).when(() -> paidOff(4)).then(ISSUED);
    assertThat(nameOnIt()).isEqualTo("Student ann");
  }

  @Test
  void payingEarnsNothingWithoutCompleting() {
    given().when(() -> paidOff(4)).then();
    assertThat(certificateOf("enr_1").text("code")).isEqualTo("not_found");
  }

  @Test
  void havingPaidOffBeforeASurchargeIsNotEnough() {
    given(completedOwing(5)).when(() -> paidOff(4)).then();
    given().when(() -> paidOff(6)).then(ISSUED);
  }

  @Test
  void anOlderPayingOffDoesNotUndoANewer() {
    given(paidOff(6), paidOff(4)).when(() -> completedOwing(5)).then(ISSUED);
  }

  static Stream<List<String>> arrivals() {
    return Arrivals.of("completed paid other");
  }

  @ParameterizedTest
  @MethodSource("arrivals")
  void inAnyOrderOneCertificateIsIssued(List<String> arrivals) {
    hear(arrivals, () -> paidOff(2));
    assertThat(platform.published).map(Event::type).containsExactly(ISSUED.name());
    assertThat(platform.all(Certificates.ENROLLMENT).get(0).withheld()).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("arrivals")
  void inAnyOrderAnErasureLeavesNoName(List<String> arrivals) {
    hear(arrivals, () -> heard(ERASED, 7, enrollment("confirmed", "student", null)));
    assertThat(platform.items()).map(Item::json).noneMatch(WithholdingTest::namesAnn);
  }

  @ParameterizedTest
  @MethodSource("arrivals")
  void inAnyOrderARefundLeavesNoValidCertificate(List<String> arrivals) {
    hear(arrivals, () -> cancelled("enr_1", "cancelled_by_staff"));
    assertThat(certificateOf("enr_1").text("status")).isEqualTo("revoked");
  }

  @Test
  void anErasureDropsTheNameFromACompletionThatWaitsWhicheverComesFirst() {
    given(completedOwing(3), heard(ERASED, 7, enrollment("cancelled", "student", null)));
    assertThat(platform.items()).map(Item::json).noneMatch(WithholdingTest::namesAnn);
    given(completedOwing(3));
    assertThat(platform.items()).map(Item::json).noneMatch(WithholdingTest::namesAnn);
  }

  @Test
  void aCorrectionWhileItWaitsDecidesTheNameAndWhoSeesIt() {
    given(
        completedOwing(3),
        corrected(4, "student", named("Ann Lee"), "owners", keysOf("lee")),
        paidOff(5));
    assertThat(student("lee").get(OWN).text("name")).isEqualTo("Ann Lee");
    student("ann").get(OWN).expect(404);
  }

  @Test
  void someoneWithNoNameIsAskedForOneOnlyOnceTheyHavePaid() {
    given(completed("owing_as_of", 3, "student", named(null)))
        .when(() -> paidOff(4))
        .then(NAME_NEEDED);
  }

  @Test
  void eachCohortThatWasCompletedMeanwhileGetsItsOwn() {
    given(completedOwing(3), completed("owing_as_of", 4, "cohort_id", "d"), completedOwing(3))
        .when(() -> paidOff(5))
        .then(ISSUED, ISSUED);
  }

  @Test
  void aSurchargeTakesNoEarlierCertificateAway() {
    given(completed()).when(() -> completed("owing_as_of", 4, "cohort_id", "d")).then();
    assertThat(nameOnIt()).isEqualTo("Student ann");
  }

  @Test
  void anEnrollmentOfFormat2WaitsForNothing() {
    String stored =
        """
        {"enrollment_id": "enr_1", "owners": [], "numbers": [], "erased": false}
        """;
    assertThat(Certificates.ENROLLMENT.format().read(2, JsonParser.parseString(stored)))
        .isEqualTo(KnownEnrollment.empty(ID));
  }

  private void hear(List<String> arrivals, Runnable other) {
    Map<String, Runnable> events =
        Map.of("completed", () -> completedOwing(3), "paid", () -> paidOff(4), "other", other);
    arrivals.forEach(each -> events.get(each).run());
  }

  private Event completedOwing(long asOf) {
    return completed("owing_as_of", asOf);
  }

  private Event paidOff(long version) {
    return heard(PAID_OFF, version, enrollment("confirmed"));
  }

  private String nameOnIt() {
    return student("ann").get(OWN).expect(200).text("name");
  }

  private static boolean namesAnn(String json) {
    return json.contains("Student ann") || json.contains("ann@");
  }
}
