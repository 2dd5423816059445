package dev.matricula.learning;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.learning.AccessEvents;
import dev.matricula.contracts.learning.AccessFacts;
import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.store.Key;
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
      String email, Result result, @Nullable String reason, @Nullable EnrollmentId enrollmentId) {}

  /** Each writes a pass and an event. */
  private static final int PER_TRANSACTION = 45;

  private CompleteCourse() {}

  static Pass handle(UnitOfWork work, Pass pass) {
    if (pass.completedAt() != null) {
      return pass;
    }
    if (!pass.open()) {
      throw Refusal.conflict(
          "access_closed", "Only a student whose access is open can complete the course.");
    }
    AccessFacts holder = pass.holder();
    Classroom cohort = Classroom.get(work, holder.cohortId());
    Pass completed = new Pass(holder, pass.revision() + 1, pass.heard(), true, true, work.now());
    work.put(Pass.KIND, completed);
    work.publish(
        AccessEvents.COURSE_COMPLETED,
        holder.enrollmentId().value(),
        completed.revision(),
        new AccessFacts(
            holder.enrollmentId(),
            cohort.cohortId(),
            cohort.title(),
            cohort.timeZone(),
            cohort.externalId(),
            holder.student(),
            holder.owners()));
    return completed;
  }

  static List<Outcome> byAddress(
      Transactions transactions, CohortId cohortId, List<String> emails) {
    transactions.run(work -> Classroom.get(work, cohortId));
    return transactions
        .platform()
        .inParallel(
            Lists.chunks(emails, PER_TRANSACTION),
            chunk ->
                transactions.call(
                    work -> {
                      List<Key> keys =
                          chunk.stream()
                              .flatMap(email -> address(email).stream())
                              .map(address -> Attendance.key(cohortId, address))
                              .toList();
                      work.prefetch(
                          work.findAll(Attendance.KIND, keys).stream()
                              .flatMap(each -> each.enrollments().stream())
                              .map(Pass::key)
                              .toList());
                      return chunk.stream().map(email -> one(work, cohortId, email)).toList();
                    }))
        .stream()
        .flatMap(List::stream)
        .toList();
  }

  private static Outcome one(UnitOfWork work, CohortId cohortId, String email) {
    Optional<PersonKey> address = address(email);
    Optional<Pass> pass =
        address.stream()
            .flatMap(key -> Attendance.of(work, cohortId, key).stream())
            .map(id -> Pass.get(work, id))
            .filter(
                each ->
                    each.open()
                        && each.holder().cohortId().equals(cohortId)
                        && each.holder().student() != null
                        && address.equals(
                            Optional.of(PersonKey.of(each.holder().student().email()))))
            .findFirst();
    if (pass.isEmpty()) {
      return new Outcome(
          email,
          Result.REJECTED,
          address.isEmpty()
              ? "Not an e-mail address."
              : "Nobody with this address has open access to the cohort.",
          null);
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
