package dev.matricula.learning;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.learning.AccessEvents;
import dev.matricula.contracts.learning.AccessFacts;
import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Records that a student has finished. Saying so again changes nothing. */
final class CompleteCourse {
  enum Result {
    COMPLETED,
    ALREADY_COMPLETED,
    REJECTED
  }

  record Outcome(
      String email, Result result, @Nullable String reason, @Nullable EnrollmentId enrollmentId) {
    static Outcome rejected(String email, String reason) {
      return new Outcome(email, Result.REJECTED, reason, null);
    }
  }

  /** Each writes a pass and an event. */
  private static final int PER_TRANSACTION = 45;

  private CompleteCourse() {}

  static Pass handle(UnitOfWork work, Pass pass) {
    if (pass.completedAt() != null) {
      return pass;
    }
    if (!pass.mayComplete()) {
      throw Refusal.conflict(
          "access_closed", "Only a student whose access is open can complete the course.");
    }
    AccessFacts holder = pass.holder();
    EnrollmentId id = holder.enrollmentId();
    AccessFacts facts =
        Classroom.get(work, holder.cohortId())
            .access(id, holder.student(), holder.owners(), holder.owingAsOf());
    Pass completed = pass.withRevision(pass.revision() + 1).withCompletedAt(work.now());
    work.put(Pass.KIND, completed);
    work.publish(AccessEvents.COURSE_COMPLETED, id.value(), completed.revision(), facts);
    return completed;
  }

  static List<Outcome> byAddress(
      Transactions transactions, CohortId cohortId, List<String> emails) {
    transactions.run(work -> Classroom.get(work, cohortId));
    return transactions
        .platform()
        .inParallel(
            Lists.chunks(emails, PER_TRANSACTION),
            chunk -> transactions.call(work -> many(work, cohortId, chunk)))
        .stream()
        .flatMap(List::stream)
        .toList();
  }

  private static List<Outcome> many(UnitOfWork work, CohortId cohortId, List<String> emails) {
    Attendance.prefetch(
        work, cohortId, emails.stream().flatMap(email -> address(email).stream()).toList());
    return emails.stream().map(email -> one(work, cohortId, email)).toList();
  }

  private static Outcome one(UnitOfWork work, CohortId cohortId, String email) {
    Optional<PersonKey> address = address(email);
    if (address.isEmpty()) {
      return Outcome.rejected(email, "Not an e-mail address.");
    }
    Optional<Pass> pass = Attendance.passOf(work, cohortId, address.get());
    if (pass.isEmpty()) {
      return Outcome.rejected(email, "Nobody with this address has open access to the cohort.");
    }
    Result result = pass.get().completedAt() == null ? Result.COMPLETED : Result.ALREADY_COMPLETED;
    return new Outcome(email, result, null, handle(work, pass.get()).holder().enrollmentId());
  }

  private static Optional<PersonKey> address(String email) {
    try {
      return Optional.of(PersonKey.of(new EmailAddress(email)));
    } catch (Refusal malformed) {
      return Optional.empty();
    }
  }
}
