package dev.matricula.contracts.enrollment;

import dev.matricula.contracts.payments.InvoiceOrder;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.contracts.payments.Schedule;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.PersonKey;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An enrollment as others know it. Release 1.0.0 sent no field after {@code quiet}.
 *
 * @param student absent once erased
 * @param keep once it has ended: the part of the price that is not to be refunded
 * @param quiet the student gets no mail about this
 * @param revokeCertificate once it has ended: any certificate that it earned is revoked
 * @param changed only on {@code enrollment.cohort_changed}: what is new about the cohort
 * @param orderId of an attendee, whose {@code price} is zero
 * @param bookedBy the company whose order it is
 * @param schedule the instalments as they were agreed; the invoice knows how staff have moved them
 * @param owing the seat is confirmed, and some of its price is left to pay
 * @param suspended the seat is confirmed, and has no access until {@code next_instalment} is paid
 * @param surcharge only on {@code enrollment.transferred}: what the move adds to the price
 */
public record EnrollmentFacts(
    EnrollmentId enrollmentId,
    CohortFacts cohort,
    EnrollmentStatus status,
    @Nullable Student student,
    List<PersonKey> owners,
    Money price,
    @Nullable Instant payBy,
    @Nullable EndReason reason,
    @Nullable Money keep,
    boolean quiet,
    @Nullable Boolean paidOutside,
    @Nullable Boolean revokeCertificate,
    @Nullable List<CohortChange> changed,
    @Nullable OrderId orderId,
    @Nullable String bookedBy,
    @Nullable Schedule schedule,
    @Nullable Boolean owing,
    @Nullable NextInstalment nextInstalment,
    @Nullable Boolean suspended,
    @Nullable Money surcharge)
    implements SaleFacts {
  @Override
  public AccountId account() {
    return enrollmentId.account();
  }

  @Override
  public InvoiceOrder invoice(Instant deadline) {
    return InvoiceOrder.of(this, price, deadline).withSchedule(schedule);
  }

  public boolean isOwing() {
    return Boolean.TRUE.equals(owing);
  }

  public boolean isSuspended() {
    return Boolean.TRUE.equals(suspended);
  }

  @Override
  public boolean isPaidOutside() {
    return Boolean.TRUE.equals(paidOutside);
  }

  public boolean revokesCertificate() {
    return Boolean.TRUE.equals(revokeCertificate);
  }

  public boolean tellsOf(CohortChange change) {
    return changed != null && changed.contains(change);
  }
}
