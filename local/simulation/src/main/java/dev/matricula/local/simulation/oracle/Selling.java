package dev.matricula.local.simulation.oracle;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.enrollment.EndReason;
import java.time.Instant;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks and takes the steps that are the same for an enrollment and an order. */
record Selling(Model model) {
  /** A request that overlaps with that of someone in the line may be served before it. */
  void takeSeats(Sale sale, Instant arriving) {
    Stream<Seat> waiting = model.in(sale.cohort).filter(each -> each.status.waits());
    boolean next = waiting.noneMatch(each -> each.joined.isBefore(arriving));
    model.require(next, sale.id, "was seated before someone who came earlier");
    model.require(
        !model.course(sale.cohort).cancelled, sale.id, "was seated in a cancelled cohort");
  }

  void hold(Sale sale, Instant payBy, Instant at) {
    model.require(sale.mustPay(), sale.id, "is asked for money that it does not owe");
    Course.Terms terms = model.course(sale.cohort).terms();
    sale.dueBy(terms.payBy(at));
    model.expect(payBy, sale.payBy, sale.id, "its deadline");
    model.reach(Branch.DUE_BY_THE_START, sale.payBy.isBefore(at.plus(terms.window())));
  }

  void confirm(Sale sale, Instant at) {
    boolean paid = !sale.mustPay() || model.account(sale.id).timesSecured > sale.reopened;
    model.require(paid, sale.id, "is confirmed although it has not been paid for");
    letIn(sale, at);
  }

  void letIn(Sale sale, Instant at) {
    if (sale.withdrawalPeriod != null) {
      Instant until = at.plus(sale.withdrawalPeriod);
      model.reach(Branch.WITHDRAWAL_PERIOD, sale.refundUntil.stream().anyMatch(until::isAfter));
      sale.refundUntil =
          sale.refundUntil.stream()
              .map(each -> each.isAfter(until) ? each : until)
              .collect(Collectors.toSet());
    }
  }

  void extend(Sale sale, Instant payBy, @Nullable Call call) {
    boolean given =
        call == null
            ? !payBy.isAfter(requireNonNull(model.account(sale.id).shown.payBy()))
            : payBy.equals(call.time("pay_by"));
    model.require(given, sale.id, "has a deadline that nobody gave it");
    sale.dueBy(payBy);
  }

  void reopen(Sale sale, Instant payBy) {
    boolean voided = model.account(sale.id).reopened > sale.reopened++;
    model.require(voided, sale.id, "must pay again although no transfer was voided");
    sale.dueBy(payBy);
    model.reach(Branch.REOPENED, true);
  }

  void expire(Sale sale) {
    Account account = model.account(sale.id);
    boolean closed = account.expired || account.uncovered;
    model.require(closed, sale.id, "expired although its invoice did not close at its deadline");
    model.reach(Branch.EXPIRED, true);
    sale.refundedToStudent = sale.wasLetIn();
  }

  void cancel(Sale sale, EndReason reason, @Nullable Call call, Instant now) {
    Course course = model.course(sale.cohort);
    Order order = sale instanceof Seat seat ? seat.order : null;
    String asked = call == null ? "" : call.route;
    boolean justified =
        switch (reason) {
          case CANCELLED_BY_STAFF -> call != null && call.byStaff();
          case CANCELLED_BY_STUDENT -> call != null && !call.byStaff();
          case COHORT_CANCELLED -> course.cancelled;
          case ENROLLMENT_CLOSED -> sale.status.waits() && !now.isBefore(course.terms().closesAt());
          case PAYMENT_REVERSED -> model.account(sale.id).uncovered;
          case REJECTED -> asked.endsWith("/reject");
          case REMOVED_FROM_ORDER -> asked.startsWith("DELETE /orders");
          case ORDER_ENDED -> order != null && !order.status.isLive();
          case NOT_PAID_IN_TIME -> false;
        };
    model.require(justified, sale.id, "was cancelled as " + reason + " without cause");
    if (call != null) {
      sale.refund = call.cents("refund");
      sale.revokedByStaff = call.says("revoke_certificate");
      boolean paid = !call.byStaff() && sale.wasLetIn() && sale.price > 0;
      sale.refundedToStudent = paid && sale.refund == null;
      model.reach(Branch.STUDENT_REFUNDED, sale.refundedToStudent);
      model.reach(Branch.LEFT_WITHOUT_REFUND, paid && sale.refund != null);
    }
    model.reach(Branch.LINE_CLOSED, reason == EndReason.ENROLLMENT_CLOSED);
    model.reach(Branch.COHORT_CANCELLED, reason == EndReason.COHORT_CANCELLED);
    model.reach(Branch.CANCELLED_WHILE_OWING, sale.owing);
  }

  void correct(Sale sale, Call call) {
    String address =
        call.byStaff()
            ? call.has("email") ? call.body.text("email") : sale.address
            : sale.status.isLive() ? call.address() : sale.address;
    model.reach(Branch.ADDRESS_CORRECTED, !address.equals(sale.address));
    sale.address = address;
  }

  void erase(Sale sale, Call call) {
    String named = Sale.personAt(call.body.text("email"));
    model.require(sale.person.equals(named), sale.id, "was erased with someone else");
    sale.erased = true;
    model.reach(sale instanceof Order ? Branch.BUYER_ERASED : Branch.ERASED, true);
  }
}
