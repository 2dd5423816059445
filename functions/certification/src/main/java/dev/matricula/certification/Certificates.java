package dev.matricula.certification;

import com.google.gson.JsonObject;
import dev.matricula.contracts.certification.CertificateEvents;
import dev.matricula.contracts.certification.CertificateFacts;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.Student;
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

/** Certificates, and the pointers that find them and keep them unique. */
public final class Certificates {
  /** One for each of a person's keys: the reason why a cohort gives them one certificate. */
  public record Award(PersonKey person, CohortId cohortId, String number) {}

  public static final Kind<Certificate> KIND =
      Kind.of("certificate", Certificate.class, certificate -> key(certificate.number()))
          .upcast(Certificates::waitForAName);
  public static final Kind<Award> AWARD =
      Kind.of("award", Award.class, award -> key(award.person(), award.cohortId()));
  public static final Kind<Folder> FOLDER =
      Kind.of("folder", Folder.class, folder -> key(folder.enrollmentId()));

  private Certificates() {}

  static Key key(String number) {
    return new Key("certificate#" + number, "certificate");
  }

  static Key key(PersonKey person, CohortId cohortId) {
    return new Key("award#" + person, cohortId.value());
  }

  static Key key(EnrollmentId id) {
    return new Key("folder#" + id, "folder");
  }

  /** Numbers ignore case, since people type them from paper. */
  static Certificate get(UnitOfWork work, String number) {
    return Optional.of(number)
        .filter(Rules::isId)
        .flatMap(id -> work.find(KIND, key(id.toUpperCase(Locale.ROOT))))
        .orElseThrow(() -> Refusal.notFound("certificate"));
  }

  static Folder folder(UnitOfWork work, EnrollmentId id) {
    return work.find(FOLDER, key(id)).orElse(Folder.empty(id));
  }

  /**
   * Publishes whatever has become of the certificate. An erasure is enrollment's news, not ours.
   */
  static Certificate save(UnitOfWork work, Certificate certificate) {
    Optional<Certificate> old = work.find(KIND, key(certificate.number()));
    EventType<CertificateFacts> type =
        old.filter(before -> before.status() == certificate.status() && before.unasked() == null)
                .isPresent()
            ? Objects.equals(old.get().name(), certificate.name())
                ? null
                : CertificateEvents.RENAMED
            : switch (certificate.status()) {
              case AWAITING_NAME -> CertificateEvents.NAME_NEEDED;
              case VALID -> CertificateEvents.ISSUED;
              case REVOKED -> CertificateEvents.REVOKED;
              case ERASED -> null;
            };
    Certificate next =
        type == null
            ? certificate
            : certificate.withRevision(certificate.revision() + 1).withUnasked(null);
    work.put(KIND, next);
    if (type != null) {
      work.publish(
          type,
          next.number(),
          next.revision(),
          new CertificateFacts(
              next.number(), next.enrollmentId(), next.cohortId(), next.cohortTitle()));
    }
    return next;
  }

  /** Saves the folder, and brings its certificates and their awards in line with it. */
  static void save(UnitOfWork work, Folder folder) {
    List<PersonKey> disowned =
        Lists.without(folder(work, folder.enrollmentId()).owners(), folder.owners()::contains);
    work.put(FOLDER, folder);
    for (String number : folder.numbers()) {
      Certificate certificate = get(work, number);
      save(work, folder, certificate);
      // A mistyped address may be someone else's, who must get a certificate of their own.
      if (certificate.earnedBy().stream().allMatch(folder.enrollmentId()::equals)) {
        work
            .findAll(
                AWARD,
                disowned.stream().map(person -> key(person, certificate.cohortId())).toList())
            .stream()
            .filter(award -> award.number().equals(number))
            .forEach(award -> work.delete(AWARD, award));
      }
    }
  }

  static void save(UnitOfWork work, Folder folder, Certificate certificate) {
    save(work, folder.applyTo(certificate));
    for (PersonKey person : folder.owners()) {
      if (work.find(AWARD, key(person, certificate.cohortId())).isEmpty()) {
        work.put(AWARD, new Award(person, certificate.cohortId(), certificate.number()));
      }
    }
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
}
