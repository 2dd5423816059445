package dev.matricula.enrollment.actions;

import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.store.Enrollments;
import dev.matricula.shared.events.InvoiceStatus;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.work.Work;

/** Ends an unpaid enrollment and frees its seat. Does nothing if it has already moved on. */
public final class ExpireEnrollment {
  private ExpireEnrollment() {}

  public static void handle(Work work, EnrollmentId id, InvoiceStatus invoice) {
    Enrollment enrollment = Enrollments.get(work, id);
    EndEnrollment.handle(work, enrollment, enrollment.expire(invoice));
  }
}
