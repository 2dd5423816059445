package dev.matricula.certification;

import static dev.matricula.contracts.certification.CertificateEvents.ISSUED;
import static dev.matricula.contracts.certification.CertificateEvents.RENAMED;
import static dev.matricula.contracts.certification.CertificateEvents.REVOKED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.testkit.Answer;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What staff can do to a certificate. */
class RevokeAndRenameTest extends Graduates {
  private Answer rename(String name) {
    return staff().post(link() + "/rename", Map.of("name", name));
  }

  private Answer revoke(String reason) {
    return staff().post(link() + "/revoke", Map.of("reason", reason));
  }

  @Test
  void staffCorrectTheName() {
    Outcome outcome = given(completed()).when(() -> rename("Anne")).then(RENAMED);

    assertThat(outcome.answer().text("name")).isEqualTo("Anne");
    assertThat(anyone().get(link()).text("name")).isEqualTo("Anne");
  }

  @Test
  void aNameFromStaffIssuesACertificateThatWaits() {
    completed("student", named(null));
    String number = platform.all(Certificates.KIND).get(0).number();

    given()
        .when(() -> staff().post("/certificates/" + number + "/rename", Map.of("name", "Ann")))
        .then(ISSUED);
  }

  @Test
  void anAddressIsNoName() {
    given(completed()).when(() -> rename("ann@example.com")).thenRefused("invalid");
  }

  @Test
  void neitherANameNorAReasonMayBeBlank() {
    given(completed()).when(() -> rename(" ")).thenRefused("invalid");
    given().when(() -> revoke(" ")).thenRefused("invalid");
  }

  @Test
  void aRevokedCertificateCannotBeRenamed() {
    given(completed(), revoke("plagiarism"))
        .when(() -> rename("Anne"))
        .thenRefused("certificate_not_valid");
  }

  @Test
  void thePublicSeesThatItIsRevokedButNeverWhy() {
    Outcome outcome = given(completed()).when(() -> revoke("plagiarism")).then(REVOKED);

    assertThat(outcome.answer().text("status")).isEqualTo("revoked");
    assertThat(anyone().get(link()).body()).contains("revoked").doesNotContain("plagiarism");
    assertThat(browser().get(link()).expect(200).body())
        .contains("Revoked")
        .doesNotContain("plagiarism", "Student ann");
  }

  @Test
  void eachChangeIsAnnouncedOnceAndInOrder() {
    given(completed(), rename("Anne"), rename("Anne"), revoke("plagiarism"), revoke("again"));

    assertThat(platform.published).map(Event::aggregateVersion).containsExactly(1L, 2L, 3L);
  }

  @Test
  void aStudentCanDoNeither() {
    completed();

    student("ann").post(link() + "/rename", Map.of("name", "Anne")).expect(403);
    student("ann").post(link() + "/revoke", Map.of("reason", "none")).expect(403);
  }
}
