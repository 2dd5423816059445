package dev.matricula.certification;

import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.Facts.keysOf;
import static dev.matricula.contracts.certification.CertificateEvents.ISSUED;
import static dev.matricula.contracts.certification.CertificateEvents.NAME_NEEDED;
import static dev.matricula.contracts.certification.CertificateEvents.REVOKED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.RESTATED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.Facts;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Write;
import dev.matricula.shared.testkit.Answer;
import dev.matricula.shared.testkit.TestPlatform;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Certificates in format 1, which could be valid with no name and did not say who earned them. */
class CertificatesTest extends Graduates {
  private Answer inFormatOne(String status, String name) {
    String json =
        """
        {"number": "OLD", "revision": 1, "enrollment_id": "enr_1", "cohort_id": "c",
         "cohort_title": "Systems", "time_zone": "UTC", "issued_at": "2029-01-01T00:00:00Z",
         "status": "%s"%s}"""
            .formatted(status, name == null ? "" : ", \"name\": " + Json.write(name));
    Item certificate =
        new Item(new Key("certificate#OLD", "certificate"), "certificate", 1, 1, json, null, null);
    KnownEnrollment known =
        KnownEnrollment.empty(Facts.ID).withOwners(keysOf("ann")).withNumbers(List.of("OLD"));
    platform.memory.commit(
        List.of(
            Write.put(TestPlatform.TABLE, certificate),
            Write.put(TestPlatform.TABLE, Certificates.ENROLLMENT.item(known, 1))));
    return anyone().get("/certificates/OLD");
  }

  private Event restated() {
    return heard(RESTATED, 3, enrollment("confirmed"));
  }

  @ParameterizedTest
  @CsvSource({
    "valid, Ann, valid, Ann",
    "valid, , awaiting_name, null",
    "valid, ann@example.com, awaiting_name, null",
    "revoked, ann@example.com, revoked, null",
    "erased, , erased, null"
  })
  void oneWithNoRealNameIsNotValidAndShowsNoAddress(
      String stored, String name, String status, String shown) {
    Answer certificate = inFormatOne(stored, name);

    assertThat(certificate.text("status")).isEqualTo(status);
    assertThat(certificate.text("name")).isEqualTo(shown);
  }

  @Test
  void itsStudentIsAskedForANameOnceWhenTheEnrollmentIsRestated() {
    given(inFormatOne("valid", null)).when(this::restated).then(NAME_NEEDED);
    given().when(this::restated).then();
  }

  @Test
  void oneWithARealNameIsNotAnnouncedAgain() {
    given(inFormatOne("valid", "Ann")).when(this::restated).then();
  }

  @Test
  void oneThatWaitsIsIssuedWhenItsStudentGivesTheirName() {
    given(inFormatOne("valid", null)).when(() -> corrected(3)).then(ISSUED);
  }

  @Test
  void itCountsAsEarnedByTheEnrollmentThatItWasIssuedTo() {
    given(inFormatOne("valid", "Ann"), restated(), completed("enrollment_id", "enr_2"))
        .when(() -> cancelled("enr_2", "cancelled_by_student"))
        .then();
    given().when(() -> cancelled("enr_1", "cancelled_by_student")).then(REVOKED);
  }
}
