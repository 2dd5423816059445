package dev.matricula.certification;

import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.contracts.learning.AccessFacts;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.unitofwork.UnitOfWork;

/**
 * Issues one certificate for a person and a cohort, however often they complete it. It waits for
 * their last instalment.
 */
final class IssueCertificate {
  private IssueCertificate() {}

  static void handle(UnitOfWork work, AccessFacts graduate) {
    Certificates.prefetch(work, graduate);
    KnownEnrollment stored = Certificates.enrollment(work, graduate.enrollmentId());
    KnownEnrollment known =
        stored.corrected() == null ? stored.withOwners(graduate.owners()) : stored;
    if (known.withholds(graduate)) {
      AccessFacts kept = known.erased() ? graduate.withoutStudent() : graduate;
      work.put(
          Certificates.ENROLLMENT,
          known.withWithheld(
              Lists.upsert(
                  known.withheld(), each -> each.cohortId().equals(graduate.cohortId()), kept)));
      return;
    }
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
    String name = student == null ? null : student.realName();
    // A completion that has waited may be older than a correction.
    boolean waited = stored.withheld().contains(graduate) && known.corrected() != null;
    Certificates.save(work, known, waited ? certificate : certificate.named(name));
  }

  static void paidOff(UnitOfWork work, EnrollmentId id, long version) {
    KnownEnrollment before = Certificates.enrollment(work, id);
    KnownEnrollment paid = before.withPaidOff(Math.max(before.paidOff(), version));
    work.put(Certificates.ENROLLMENT, paid);
    Lists.without(paid.withheld(), paid::withholds).forEach(completion -> handle(work, completion));
    work.put(
        Certificates.ENROLLMENT,
        Certificates.enrollment(work, id)
            .withWithheld(paid.withheld().stream().filter(paid::withholds).toList()));
  }
}
