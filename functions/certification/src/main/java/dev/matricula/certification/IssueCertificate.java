package dev.matricula.certification;

import dev.matricula.contracts.enrollment.Student;
import dev.matricula.contracts.learning.AccessFacts;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.unitofwork.UnitOfWork;

/** Issues one certificate for a person and a cohort, however often they complete it. */
final class IssueCertificate {
  private IssueCertificate() {}

  static void handle(UnitOfWork work, AccessFacts graduate) {
    Certificates.prefetch(work, graduate);
    KnownEnrollment stored = Certificates.enrollment(work, graduate.enrollmentId());
    KnownEnrollment known =
        stored.corrected() == null ? stored.withOwners(graduate.owners()) : stored;
    Certificate certificate =
        Certificates.awards(work, known.owners(), graduate.cohortId()).stream()
            .findFirst()
            .map(award -> Certificates.get(work, award.number()))
            .orElseGet(() -> Certificate.draft(graduate, work.newId(), work.now()));
    if (known.revokedBy() == null) {
      certificate = certificate.earnedBy(graduate.enrollmentId());
    }
    Student student = graduate.student();
    String number = certificate.number();
    known = student == null ? known.erase() : known;
    known = known.withNumbers(Lists.upsert(known.numbers(), number::equals, number));
    work.put(Certificates.ENROLLMENT, known);
    Certificates.save(work, known, certificate.named(student == null ? null : student.realName()));
  }
}
