package dev.matricula.certification;

import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.Facts.keysOf;
import static dev.matricula.contracts.certification.CertificateEvents.ISSUED;
import static dev.matricula.contracts.certification.CertificateEvents.REVOKED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CANCELLED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.ERASED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.EXPIRED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.RESTATED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.store.Item;
import org.junit.jupiter.api.Test;

class FollowStudentTest extends Graduates {
  private Event erased() {
    return heard(ERASED, 9, enrollment("confirmed", "student", null));
  }

  @Test
  void aCertificateThatWaitsIsIssuedWhenTheStudentGivesTheirName() {
    given(completed("student", named(null)))
        .when(() -> corrected(3, "student", named("Ann Lee")))
        .then(ISSUED);

    assertThat(certificateOf("enr_1").text("name")).isEqualTo("Ann Lee");
  }

  @Test
  void aNameThatIsHeardBeforeTheCompletionCountsToo() {
    given(corrected(3, "student", named("Ann Lee")))
        .when(() -> completed("student", named(null)))
        .then(ISSUED);
  }

  @Test
  void aNewNameLeavesAnIssuedCertificateAsItIs() {
    given(completed()).when(() -> corrected(3, "student", named("Ann Married"))).then();

    assertThat(certificateOf("enr_1").text("name")).isEqualTo("Student ann");
  }

  @Test
  void aCorrectedAddressHoldsAgainstACompletionThatStillHasTheOldOne() {
    given(corrected(3, "owners", keysOf("anne")), completed());

    student("anne").get("/enrollments/enr_1/certificate").expect(200);
    student("ann").get("/enrollments/enr_1/certificate").expect(404);
  }

  @Test
  void aStudentGetsNoSecondCertificateUnderTheirCorrectedAddress() {
    given(completed(), corrected(3, "owners", keysOf("anne")))
        .when(() -> completed("enrollment_id", "enr_2", "owners", keysOf("anne")))
        .then();
  }

  @Test
  void whoeverOwnsAMistypedAddressGetsACertificateOfTheirOwn() {
    given(completed(), corrected(3, "owners", keysOf("anne")))
        .when(() -> completed("enrollment_id", "enr_2"))
        .then(ISSUED);
  }

  @Test
  void anOldAddressKeepsTheCertificateIfAnotherOfItsEnrollmentsEarnedItToo() {
    given(completed(), completed("enrollment_id", "enr_2"), corrected(3, "owners", keysOf("anne")))
        .when(() -> completed("enrollment_id", "enr_3"))
        .then();
  }

  @Test
  void anAddressThatWasGivenByMistakeKeepsTheCertificateThatItHadBefore() {
    given(
            completed(),
            completed("enrollment_id", "enr_2", "owners", keysOf("bob")),
            corrected(3, "owners", keysOf("bob")),
            corrected(4, "owners", keysOf("ann")))
        .when(() -> completed("enrollment_id", "enr_3", "owners", keysOf("bob")))
        .then();
  }

  @Test
  void anEndThatDoesNotAskForItRevokesNothing() {
    given(completed())
        .when(() -> heard(CANCELLED, 9, enrollment("cancelled", "reason", "cancelled_by_staff")))
        .then();
  }

  @Test
  void aSeatThatWasNeverPaidForLosesItsCertificate() {
    var unpaid = enrollment("expired", "reason", "not_paid_in_time", "revoke_certificate", true);

    given(completed()).when(() -> heard(EXPIRED, 9, unpaid)).then(REVOKED);
  }

  @Test
  void aRefundedStudentLosesTheCertificateUntilTheyCompleteAgain() {
    given(completed()).when(() -> cancelled("enr_1", "cancelled_by_student")).then(REVOKED);
    given().when(() -> completed("enrollment_id", "enr_2")).then(ISSUED);

    assertThat(certificateOf("enr_2").text("verify_url")).isEqualTo(link());
  }

  @Test
  void aRefundOfOneOfTwoCompletionsLeavesTheCertificate() {
    given(completed(), completed("enrollment_id", "enr_2"))
        .when(() -> cancelled("enr_1", "cancelled_by_student"))
        .then();
  }

  @Test
  void aCertificateThatStaffCancelledWithItsEnrollmentIsNotEarnedAgain() {
    given(completed()).when(() -> cancelled("enr_1", "cancelled_by_staff")).then(REVOKED);
    given().when(() -> completed("enrollment_id", "enr_2")).then();
  }

  @Test
  void aCompletionThatIsHeardAfterItsRefundIsNeverValid() {
    given(cancelled("enr_1", "cancelled_by_student")).when(this::completed).then(REVOKED);
  }

  @Test
  void anErasureLeavesTheNameNowhereAndIsNotAnnouncedAgain() {
    given(completed(), corrected(3)).when(this::erased).then();

    assertThat(anyone().get(link()).text("status")).isEqualTo("erased");
    assertThat(platform.items()).map(Item::json).noneMatch(json -> json.contains("Student ann"));
  }

  @Test
  void aCompletionThatIsHeardAfterTheErasureBringsNoNameBack() {
    given(erased()).when(this::completed).then();

    assertThat(certificateOf("enr_1").text("name")).isEqualTo("null");
  }

  @Test
  void restatingAnEnrollmentThatHasNoCertificateKeepsNothingOfIt() {
    given().when(() -> heard(RESTATED, 3, enrollment("confirmed"))).then();

    assertThat(platform.all(Certificates.ENROLLMENT)).isEmpty();
  }
}
