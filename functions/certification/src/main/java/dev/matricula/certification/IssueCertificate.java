package dev.matricula.certification;

import dev.matricula.contracts.enrollment.Student;
import dev.matricula.contracts.learning.AccessFacts;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.List;

/** Issues one certificate for a person and a cohort, however often they complete it. */
final class IssueCertificate {
  private IssueCertificate() {}

  static void handle(UnitOfWork work, AccessFacts graduate) {
    work.prefetch(
        Lists.plus(awards(graduate.owners(), graduate), Certificates.key(graduate.enrollmentId())));
    Folder stored = Certificates.folder(work, graduate.enrollmentId());
    Folder folder = stored.corrected() == null ? stored.withOwners(graduate.owners()) : stored;
    Certificate certificate =
        work.findAll(Certificates.AWARD, awards(folder.owners(), graduate)).stream()
            .findFirst()
            .map(award -> Certificates.get(work, award.number()))
            .orElseGet(() -> Certificate.draft(graduate, work.newId(), work.now()));
    if (folder.revokedBy() == null) {
      certificate = certificate.earnedBy(graduate.enrollmentId());
    }
    Student student = graduate.student();
    String number = certificate.number();
    folder = student == null ? folder.erase() : folder;
    folder = folder.withNumbers(Lists.upsert(folder.numbers(), number::equals, number));
    work.put(Certificates.FOLDER, folder);
    Certificates.save(work, folder, certificate.named(student == null ? null : student.realName()));
  }

  private static List<Key> awards(List<PersonKey> owners, AccessFacts graduate) {
    return owners.stream().map(person -> Certificates.key(person, graduate.cohortId())).toList();
  }
}
