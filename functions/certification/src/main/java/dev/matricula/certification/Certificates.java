package dev.matricula.certification;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.matricula.contracts.certification.CertificateEvents;
import dev.matricula.contracts.certification.CertificateFacts;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.contracts.learning.AccessFacts;
import dev.matricula.shared.json.Format;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Rules;
import dev.matricula.shared.outbox.EventType;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Certificates, and the pointers that find them and keep them unique. */
public final class Certificates {
  /** One for each of a person's keys: the reason why a cohort gives them one certificate. */
  public record Award(PersonKey person, CohortId cohortId, String number) {}

  public static final Kind<Certificate> KIND =
      Kind.of("certificate", Certificate.class, certificate -> key(certificate.number()))
          .upcast(Certificates::waitForAName);
  public static final Kind<Award> AWARD =
      Kind.of("award", Award.class, award -> key(award.person(), award.cohortId()));
  public static final Kind<KnownEnrollment> ENROLLMENT =
      Kind.of("folder", KnownEnrollment.class, known -> key(known.enrollmentId()))
          .upcast(Format::addsOptionalFields)
          .upcast(Certificates::withholdNothing);

  private Certificates() {}

  private static Key key(String number) {
    return new Key("certificate#" + number, "certificate");
  }

  private static Key key(PersonKey person, CohortId cohortId) {
    return new Key("award#" + person, cohortId.value());
  }

  private static Key key(EnrollmentId id) {
    return new Key("folder#" + id, "folder");
  }

  private static List<Key> keys(List<PersonKey> people, CohortId cohortId) {
    return people.stream().map(person -> key(person, cohortId)).toList();
  }

  /** Numbers ignore case, since people type them from paper. */
  static Certificate get(UnitOfWork work, String number) {
    return Optional.of(number)
        .filter(Rules::isId)
        .flatMap(id -> work.find(KIND, key(id.toUpperCase(Locale.ROOT))))
        .orElseThrow(() -> Refusal.notFound("certificate"));
  }

  /** Reads in one round trip what a first completion needs. */
  static void prefetch(UnitOfWork work, AccessFacts graduate) {
    work.prefetch(
        Lists.plus(keys(graduate.owners(), graduate.cohortId()), key(graduate.enrollmentId())));
  }

  static List<Award> awards(UnitOfWork work, List<PersonKey> people, CohortId cohortId) {
    return work.findAll(AWARD, keys(people, cohortId));
  }

  static KnownEnrollment enrollment(UnitOfWork work, EnrollmentId id) {
    return work.find(ENROLLMENT, key(id)).orElse(KnownEnrollment.empty(id));
  }

  /** Publishes whatever has become of the certificate. Enrollment tells of an erasure. */
  static Certificate save(UnitOfWork work, Certificate certificate) {
    EventType<CertificateFacts> type =
        change(work.find(KIND, key(certificate.number())).orElse(null), certificate);
    if (type == null) {
      work.put(KIND, certificate);
      return certificate;
    }
    Certificate next = certificate.withRevision(certificate.revision() + 1).withUnasked(null);
    work.put(KIND, next);
    CertificateFacts facts =
        new CertificateFacts(
            next.number(), next.enrollmentId(), next.cohortId(), next.cohortTitle());
    work.publish(type, next.number(), next.revision(), facts);
    return next;
  }

  /** Saves the enrollment, and brings its certificates and their awards in line with it. */
  static void save(UnitOfWork work, KnownEnrollment known) {
    List<PersonKey> disowned =
        Lists.without(enrollment(work, known.enrollmentId()).owners(), known.owners()::contains);
    work.put(ENROLLMENT, known);
    for (String number : known.numbers()) {
      Certificate certificate = get(work, number);
      save(work, known, certificate);
      // A mistyped address may be someone else's, who must get a certificate of their own.
      if (certificate.earnedBy().stream().allMatch(known.enrollmentId()::equals)) {
        awards(work, disowned, certificate.cohortId()).stream()
            .filter(award -> award.number().equals(number))
            .forEach(award -> work.delete(AWARD, award));
      }
    }
  }

  static void save(UnitOfWork work, KnownEnrollment known, Certificate certificate) {
    save(work, known.applyTo(certificate));
    for (PersonKey person : known.owners()) {
      if (work.find(AWARD, key(person, certificate.cohortId())).isEmpty()) {
        work.put(AWARD, new Award(person, certificate.cohortId(), certificate.number()));
      }
    }
  }

  private static @Nullable EventType<CertificateFacts> change(
      @Nullable Certificate old, Certificate next) {
    if (old != null && old.status() == next.status() && old.unasked() == null) {
      return Objects.equals(old.name(), next.name()) ? null : CertificateEvents.RENAMED;
    }
    return switch (next.status()) {
      case AWAITING_NAME -> CertificateEvents.NAME_NEEDED;
      case VALID -> CertificateEvents.ISSUED;
      case REVOKED -> CertificateEvents.REVOKED;
      case ERASED -> null;
    };
  }

  /** In format 1, a certificate could be valid with no name, or with an address for one. */
  private static void waitForAName(JsonObject certificate) {
    certificate.add("earned_by", Json.tree(List.of(certificate.get("enrollment_id"))));
    if (!Student.isRealName(
        certificate.has("name") ? certificate.get("name").getAsString() : null)) {
      certificate.remove("name");
      if (certificate.get("status").getAsString().equals("valid")) {
        certificate.addProperty("status", "awaiting_name");
        certificate.addProperty("unasked", true);
      }
    }
  }

  /** Format 3 knows of instalments. */
  private static void withholdNothing(JsonObject known) {
    known.addProperty("paid_off", 0);
    known.add("withheld", new JsonArray());
  }
}
