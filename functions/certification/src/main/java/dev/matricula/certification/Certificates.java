package dev.matricula.certification;

import dev.matricula.shared.events.CertificateFacts;
import dev.matricula.shared.events.EventType;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.value.CohortId;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.value.PersonKey;
import dev.matricula.shared.value.Refusal;
import dev.matricula.shared.value.Rules;
import dev.matricula.shared.work.Work;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Certificates, and the pointers that find them and keep them unique. */
public final class Certificates {
  /** One for each of a person's keys: the reason why a cohort gives them one certificate. */
  public record Award(PersonKey person, CohortId cohortId, String number) {}

  /** An enrollment's certificates, latest last; a transfer can add one. Also its tombstone. */
  public record Folder(
      EnrollmentId enrollmentId, List<PersonKey> owners, List<String> numbers, boolean erased) {}

  public static final Kind<Certificate> KIND =
      Kind.of("certificate", Certificate.class, certificate -> key(certificate.number()));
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
  static Certificate get(Work work, String number) {
    return Optional.of(number)
        .filter(Rules::isId)
        .flatMap(id -> work.find(KIND, key(id.toUpperCase(Locale.ROOT))))
        .orElseThrow(() -> Refusal.notFound("certificate"));
  }

  static Folder folder(Work work, EnrollmentId id) {
    return work.find(FOLDER, key(id)).orElse(new Folder(id, List.of(), List.of(), false));
  }

  /** Does nothing if the certificate is as it was. */
  static Certificate save(Work work, EventType<CertificateFacts> type, Certificate certificate) {
    if (work.find(KIND, key(certificate.number())).filter(certificate::equals).isEmpty()) {
      work.put(KIND, certificate);
      work.publish(
          type,
          certificate.number(),
          certificate.revision(),
          new CertificateFacts(
              certificate.number(),
              certificate.enrollmentId(),
              certificate.cohortId(),
              certificate.cohortTitle()));
    }
    return certificate;
  }
}
