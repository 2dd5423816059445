package dev.matricula.enrollment.order;

import dev.matricula.contracts.certification.CertificateFacts;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.shared.unitofwork.UnitOfWork;

/**
 * Remembers an attendee's certificate, which their buyer may see. Its page says if it is revoked.
 */
public final class NoteCertificate {
  private NoteCertificate() {}

  public static void handle(UnitOfWork work, CertificateFacts issued) {
    Enrollment graduate = Enrollments.get(work, issued.enrollmentId());
    Enrollment.Attendee seat = graduate.attendee();
    if (seat != null) {
      work.put(
          Enrollments.KIND,
          graduate
              .withCompleted(true)
              .withAttendee(
                  new Enrollment.Attendee(seat.orderId(), seat.company(), issued.number())));
    }
  }
}
