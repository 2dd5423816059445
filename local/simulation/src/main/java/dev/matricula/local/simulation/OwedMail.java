package dev.matricula.local.simulation;

import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.enrollment.domain.Dunning;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Stage;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;

/**
 * One kind of mail. Each of its events may bring one, and a stale one may be dropped, so what is
 * owed is what is still true at rest.
 */
record OwedMail(String event, Pattern subject, ToLongFunction<History> owed) {
  /** An enrollment or an order at rest, with the types of its events in their order. */
  record History(Booking booking, List<String> heard) {
    boolean wasOnlyNamed() {
      return isAttendee() && !heard.contains("enrollment.confirmed");
    }

    private long count(String event) {
      return Collections.frequency(heard, event);
    }

    private boolean isAttendee() {
      return booking instanceof Enrollment enrollment && enrollment.attendee() != null;
    }

    private boolean isTold() {
      return !booking.sale().quiet();
    }

    private boolean isRejected() {
      return booking.stage() instanceof Stage.Ended ended && ended.reason() == EndReason.REJECTED;
    }

    private boolean is(EnrollmentStatus status) {
      return booking.stage().status() == status;
    }

    /** No voided transfer has made a letter untrue for a while. */
    private boolean stayedConfirmed() {
      return is(EnrollmentStatus.CONFIRMED) && !heard.contains("payment.voided");
    }

    private boolean isPaidOff() {
      return is(EnrollmentStatus.CONFIRMED) && booking.sale().dunning() == null;
    }

    /** Nobody is asked for money that is on its way. */
    private boolean isAsked(Predicate<Dunning> how) {
      Dunning dunning = booking.sale().dunning();
      NextInstalment next = dunning == null ? null : dunning.next();
      return dunning != null && next != null && !next.processing() && how.test(dunning);
    }

    /** One who has paid that part, and is late with another, gets that one's letter instead. */
    private boolean isSuspendedForItsNextPart() {
      return booking.sale().isSuspended()
          && heard.lastIndexOf("enrollment.suspended")
              > heard.lastIndexOf("enrollment.instalment_overdue");
    }

    private boolean isReminded() {
      return isAsked(dunning -> dunning.remindAt() == null && !dunning.overdue());
    }

    private boolean isOverdue() {
      return isAsked(Dunning::overdue) && !isSuspendedForItsNextPart();
    }
  }

  static final List<OwedMail> ALL =
      List.of(
          last(
              "enrollment.applied",
              "We have your application",
              it -> it.is(EnrollmentStatus.APPLIED)),
          last("enrollment.approved", "is approved", it -> it.booking.isLive()),
          last("enrollment.cancelled", "About your application", History::isRejected),
          last(
              "enrollment.waitlisted",
              "waitlist",
              it -> it.is(EnrollmentStatus.WAITLISTED) && it.isTold()),
          last("invoice.issued", "is held|is placed", it -> false),
          // A roster's quiet confirmation stops being quiet in a transfer, mailed or not.
          last(
              "enrollment.confirmed",
              "seat .* is confirmed",
              it -> it.is(EnrollmentStatus.CONFIRMED) && !it.booking.applicant().byStaff()),
          last("enrollment.instalment_due", "your next payment", History::isReminded),
          last("enrollment.instalment_overdue", "A payment .* is overdue", History::isOverdue),
          last("enrollment.suspended", "is paused", History::isSuspendedForItsNextPart),
          last(
              "enrollment.resumed",
              "is back",
              it -> it.stayedConfirmed() && !it.booking.sale().isSuspended()),
          last(
              "enrollment.paid_off",
              "Nothing is left",
              it -> it.stayedConfirmed() && it.isPaidOff()),
          last("enrollment.expired", "seat .* has expired", History::isTold),
          last(
              "enrollment.cancelled",
              "enrollment .* is cancelled",
              it -> it.isTold() && !it.isRejected()),
          last("order.paid", "order .* is (paid$|confirmed)", History::isPaidOff),
          last("order.on_account", "is on account", it -> it.stayedConfirmed() && !it.isPaidOff()),
          last("order.reminded", "is due soon", History::isReminded),
          last("order.overdue", "order .* is overdue", History::isOverdue),
          every("order.seats_released", "has fewer seats", it -> it.booking.isLive()),
          last("order.expired", "order .* has expired", it -> true),
          last("order.cancelled", "order .* is cancelled", it -> true),
          every("payment.refunded", "refunded", it -> !it.isAttendee()),
          new OwedMail(
              "certificate.issued",
              Pattern.compile("certificate"),
              it -> it.count("certificate.issued") - it.count("certificate.revoked")));

  boolean hasSubject(String text) {
    return subject.matcher(text).find();
  }

  long occasions(History history) {
    return history.count(event);
  }

  long owedTo(History history) {
    return Math.min(occasions(history), owed.applyAsLong(history));
  }

  private static OwedMail last(String event, String subject, Predicate<History> stillTrue) {
    return new OwedMail(event, Pattern.compile(subject), it -> stillTrue.test(it) ? 1 : 0);
  }

  private static OwedMail every(String event, String subject, Predicate<History> stillTrue) {
    return new OwedMail(
        event, Pattern.compile(subject), it -> stillTrue.test(it) ? it.count(event) : 0);
  }
}
