package dev.matricula.local.simulation.oracle;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.EnrollmentStatus;
import java.time.Instant;
import java.util.List;

/** The refusals of requests that prolong, correct or end an enrollment or an order. */
final class SaleRefusals extends Refusals {
  SaleRefusals(Moment moment) {
    super(moment);
  }

  @Override
  boolean assess() {
    switch (call.routeOfASale()) {
      case "POST /{id}/cancel" -> cancel(model.sale(call.id()));
      case "POST /{id}/extend" -> extend(model.sale(call.id()));
      case "POST /{id}/completion" -> complete(model.seat(call.id()));
      case "PATCH /{id}/student", "PATCH /{id}/buyer" ->
          refuse("erased", model.sale(call.id()).erased);
      case "POST /students/erase" -> erase(Sale.personAt(call.body.text("email")));
      default -> {
        return false;
      }
    }
    return true;
  }

  private void cancel(Sale sale) {
    if (sale instanceof Order order && OrderRefusals.keepsSomeSeats(order, call)) {
      return;
    }
    Long refund = call.cents("refund");
    refuse("invalid", refund != null && refund > sale.price);
    refuse("already_expired", sale.status == EnrollmentStatus.EXPIRED);
    if (sale.status == EnrollmentStatus.CANCELLED) {
      long decided = requireNonNullElse(sale.refund, sale.price);
      refuse("already_cancelled", refund != null && refund != decided);
      boolean revoked = sale.revokedByStaff || sale.refundedToStudent;
      refuse(
          "already_cancelled",
          call.has("revoke_certificate") && call.says("revoke_certificate") != revoked);
    } else if (refund != null && refund > 0) {
      Account account = model.account(sale.id);
      boolean onlyOutside = sale.paidOutside && account.shown.bill() == null;
      onceHeard(
          "refund_exceeds_kept", refund > (onlyOutside ? sale.firstPart() : account.keptForSeat()));
    } else if (!call.byStaff() && sale.wasLetIn()) {
      leave(sale, refund == null);
    }
  }

  private void leave(Sale sale, boolean withRefund) {
    List<Seat> seats = sale instanceof Order order ? order.attendees : List.of((Seat) sale);
    boolean completed = seats.stream().anyMatch(each -> each.knownAsComplete);
    boolean mayBeCompleted = seats.stream().anyMatch(each -> !each.completed.isEmpty());
    boolean late = model.refundUntil(sale).stream().allMatch(now::isAfter);
    boolean mayBeLate = model.refundUntil(sale).stream().anyMatch(now::isAfter);
    if (sale instanceof Order && sale.owing) {
      refuse("payment_owed", completed || late);
      allow("payment_owed", mayBeCompleted);
    } else if (withRefund) {
      refuse("course_completed", completed);
      allow("course_completed", mayBeCompleted);
      if (sale.isConfirmed() && sale.price > 0) {
        refuse("refund_period_over", late);
        allow("refund_period_over", mayBeLate);
        refuse("paid_outside", sale.paidOutside);
      }
    }
  }

  private void extend(Sale sale) {
    if (sale instanceof Order && sale.owing) {
      return;
    }
    Instant payBy = call.time("pay_by");
    boolean attendee = sale instanceof Seat seat && seat.order != null;
    refuse("not_extendable", attendee || sale.status != EnrollmentStatus.PENDING_PAYMENT);
    allow("not_extendable", !now.isBefore(sale.payBy));
    refuse(
        "invalid",
        !payBy.equals(sale.payBy) && (payBy.isBefore(sale.payBy) || !payBy.isAfter(now)));
  }

  private void complete(Seat seat) {
    boolean closed = !seat.isConfirmed() || seat.erased;
    refuse("access_closed", call.calm && closed && seat.completed.isEmpty());
    allow("access_closed", closed || unsure);
    allow("not_found", closed || unsure);
  }

  private void erase(String person) {
    for (Sale sale : model.sales().filter(each -> each.person.equals(person)).toList()) {
      if (!sale.erased) {
        boolean attends =
            sale.isConfirmed() && !now.isBefore(model.course(sale.cohort).terms().startsAt());
        refuse("student_has_seat", sale.status.isLive() && !attends);
        Account account = model.account(sale.id);
        refuse("money_owed", sale.owing);
        onceHeard("money_owed", account.isUnsettled());
        // A refund that fell short waits for staff too, and the model does not list those.
        boolean refunded =
            !sale.status.isLive() || (sale instanceof Order && sale.prices.size() > 1);
        allow("money_owed", !account.shown.payments().isEmpty() && refunded);
      }
    }
  }
}
