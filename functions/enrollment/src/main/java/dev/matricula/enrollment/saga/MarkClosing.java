package dev.matricula.enrollment.saga;

import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.shared.unitofwork.Transactions;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Fixes the deadline before the invoice is closed, unless staff have just moved it. */
public record MarkClosing(EnrollmentId enrollmentId) {
  public record Answer(boolean closing, @Nullable Instant payBy) {}

  public static Answer handle(Transactions transactions, MarkClosing command) {
    Enrollment after =
        transactions.call(
            work ->
                Enrollments.change(
                    work, command.enrollmentId, held -> held.markClosing(work.now())));
    return after.stage() instanceof Stage.Held held && held.closing()
        ? new Answer(true, held.payBy())
        : new Answer(false, null);
  }
}
