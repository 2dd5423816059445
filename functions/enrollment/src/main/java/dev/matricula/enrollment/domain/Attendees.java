package dev.matricula.enrollment.domain;

import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.enrollment.domain.Decision.Change;
import dev.matricula.shared.kernel.Refusal;
import java.time.Instant;

/** The rules of an enrollment that has an order's seat, and so no money of its own. */
public final class Attendees {
  private Attendees() {}

  public static Enrollment draft(
      EnrollmentId id, Order order, Cohort cohort, Student student, Instant now) {
    Billing billing = order.form().billing();
    String company = billing != null && billing.isCompany() ? billing.name() : null;
    Price nothing = Price.of(order.price().amount().withAmount(0));
    return Enrollment.draft(id, cohort, Applicant.of(student, false), nothing, now, false)
        .withAttendee(new Enrollment.Attendee(order.id(), company, null));
  }

  /** An attendee is let in for as long as the order is, and ends with it. */
  public static Decision<Enrollment> follow(Enrollment attendee, Order order) {
    Sale sale = attendee.sale();
    Stage stage = sale.stage();
    if (order.stage() instanceof Stage.Ended ended) {
      boolean cohort = ended.reason() == EndReason.COHORT_CANCELLED;
      return end(
          attendee, cohort ? ended.reason() : EndReason.ORDER_ENDED, ended.revokeCertificate());
    } else if (!sale.isLive() || stage.status() == order.stage().status()) {
      return attendee.take(sale.unchanged());
    } else if (order.stage() instanceof Stage.Confirmed) {
      return attendee.take(sale.announce(new Stage.Confirmed(), Change.CONFIRMED));
    }
    boolean reopened = stage instanceof Stage.Confirmed;
    return attendee.take(
        sale.announce(new Stage.Reserved(reopened), reopened ? Change.REOPENED : Change.RESERVED));
  }

  /** A completion may be on its way here, so the certificate is revoked in case there is one. */
  public static Decision<Enrollment> remove(Enrollment attendee, EndReason reason) {
    if (attendee.completed()) {
      throw Refusal.conflict(
          "course_completed", "The attendee has completed the course, so the seat is used.");
    }
    return end(attendee, reason, true);
  }

  /** Anyone can name any address in an unpaid order, so whoever was never let in gets no mail. */
  private static Decision<Enrollment> end(Enrollment attendee, EndReason reason, boolean revoke) {
    Sale sale = attendee.sale();
    Stage.Ended ended = new Stage.Ended(reason, sale.price().amount(), revoke && sale.wasLetIn());
    return attendee.take(
        !sale.isLive()
            ? sale.unchanged()
            : sale.end(ended, Change.CANCELLED).map(next -> next.withQuiet(!sale.wasLetIn())));
  }
}
