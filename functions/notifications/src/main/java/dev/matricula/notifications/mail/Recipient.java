package dev.matricula.notifications.mail;

import dev.matricula.contracts.enrollment.CohortFacts;
import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.enrollment.OrderFacts;
import dev.matricula.contracts.enrollment.OrderStatus;
import dev.matricula.contracts.enrollment.SaleFacts;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.contracts.payments.Schedule;
import dev.matricula.shared.kernel.Money;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What mail keeps of an enrollment or an order, and of its cohort. It has no student once erased. A
 * buyer is kept as a student with {@code seats} and no classroom, whose order is confirmed once it
 * is paid for or on account.
 *
 * @param schedule the instalments as they were agreed
 * @param owing it is confirmed, and some of the price is left to pay
 * @param attendee the seat belongs to an order
 */
@RecordBuilder
public record Recipient(
    EnrollmentStatus status,
    @Nullable Student student,
    Money price,
    @Nullable Instant payBy,
    @Nullable EndReason reason,
    boolean quiet,
    boolean paidOutside,
    String title,
    Instant startsAt,
    ZoneId timeZone,
    @Nullable String classroomUrl,
    @Nullable List<Schedule.Part> schedule,
    @Nullable Owing owing,
    @Nullable Attendee attendee,
    @Nullable Integer seats) {

  /** {@code next} is absent until the ledger has named it. */
  public record Owing(@Nullable NextInstalment next, boolean suspended) {}

  public record Attendee(@Nullable String bookedBy) {}

  static Recipient of(SaleFacts sale) {
    CohortFacts cohort = sale.cohort();
    RecipientBuilder both =
        RecipientBuilder.builder()
            .payBy(sale.payBy())
            .paidOutside(sale.isPaidOutside())
            .title(cohort.title())
            .startsAt(cohort.startsAt())
            .timeZone(cohort.timeZone());
    return sale instanceof OrderFacts order
        ? buyer(both, order)
        : student(both, (EnrollmentFacts) sale);
  }

  private static Recipient student(RecipientBuilder builder, EnrollmentFacts facts) {
    return builder
        .status(facts.status())
        .student(facts.student())
        .price(facts.price())
        .reason(facts.reason())
        .quiet(facts.quiet())
        .classroomUrl(facts.cohort().classroomUrl())
        .schedule(facts.schedule() == null ? null : facts.schedule().parts())
        .owing(facts.isOwing() ? new Owing(facts.nextInstalment(), facts.isSuspended()) : null)
        .attendee(facts.orderId() == null ? null : new Attendee(facts.bookedBy()))
        .build();
  }

  private static Recipient buyer(RecipientBuilder builder, OrderFacts order) {
    boolean onAccount = order.status() == OrderStatus.ON_ACCOUNT;
    return builder
        .status(order.status().ofItsSeats())
        .student(order.buyer())
        .price(order.total())
        .reason(order.reason())
        .quiet(order.quiet())
        .owing(onAccount ? new Owing(order.nextInstalment(), false) : null)
        .seats(order.seats())
        .build();
  }

  boolean isBuyer() {
    return seats != null;
  }

  boolean isAttendee() {
    return attendee != null;
  }

  boolean isConfirmed() {
    return status == EnrollmentStatus.CONFIRMED;
  }

  boolean isSuspended() {
    return owing != null && owing.suspended();
  }

  boolean hasAccess() {
    return isConfirmed() && !isSuspended() && !isBuyer();
  }

  @Nullable NextInstalment nextPart() {
    return owing == null ? null : owing.next();
  }

  /** An order that has been given more time may still name the part with its earlier date. */
  boolean isToPay(NextInstalment part) {
    return NextInstalment.isSame(part, nextPart())
        && (payBy == null || !part.dueAt().isBefore(payBy));
  }
}
