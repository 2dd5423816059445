package dev.matricula.enrollment.student;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.enrollment.domain.Correction;
import dev.matricula.enrollment.domain.Decision;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.enrollment.Claims;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.Collections;
import java.util.List;

/**
 * Changes whom an enrollment names. Its event makes mail, access and a waiting certificate follow.
 */
public final class CorrectStudent {
  private CorrectStudent() {}

  public static Enrollment handle(UnitOfWork work, Enrollment before, Correction correction) {
    Decision decision = before.correct(correction);
    Claims.move(work, before, decision.next());
    return Enrollments.save(work, decision);
  }

  /**
   * A student's own correction, with their verified address. Only live enrollments take the
   * address. Each enrollment is a transaction of its own, so all are tried first.
   */
  public static void own(Transactions transactions, String subject, Correction correction) {
    EmailAddress address = requireNonNull(correction.email());
    List<PersonKey> keys = List.of(PersonKey.ofSubject(subject), PersonKey.of(address));
    List<EnrollmentId> theirs =
        transactions.dryRun(
            work ->
                Claims.enrollmentsOf(work, keys).stream()
                    .map(each -> own(work, each, keys, correction))
                    .toList());
    theirs.forEach(
        id -> transactions.call(work -> own(work, Enrollments.get(work, id), keys, correction)));
    if (correction.name() != null || correction.locale() != null) {
      transactions.run(work -> Profiles.correct(work, subject, correction, address));
    }
  }

  private static EnrollmentId own(
      UnitOfWork work, Enrollment enrollment, List<PersonKey> keys, Correction correction) {
    if (enrollment.applicant().student() != null
        && !Collections.disjoint(keys, enrollment.applicant().keys())) {
      handle(
          work, enrollment, enrollment.status().isLive() ? correction : correction.withEmail(null));
    }
    return enrollment.id();
  }
}
