package dev.matricula.enrollment.order;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.OrderId;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.cohort.Rolls;
import dev.matricula.enrollment.domain.Applicant;
import dev.matricula.enrollment.domain.Billing;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.domain.Form;
import dev.matricula.enrollment.domain.Offer;
import dev.matricula.enrollment.domain.Order;
import dev.matricula.enrollment.domain.SeatChange;
import dev.matricula.enrollment.line.Line;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Takes all of an order's seats in one journal entry, or none. An order never waits, and passes
 * nobody.
 */
record PlaceOrder(
    CohortId cohortId,
    Applicant buyer,
    int seats,
    Billing billing,
    @Nullable String purchaseOrder,
    boolean acceptTerms,
    @Nullable Money expectedPrice) {
  private static final int ORDER_LIMIT = 50;
  private static final int LEAST_SHARE = 10;

  Order handle(UnitOfWork work) {
    Cohort cohort = Cohorts.get(work, cohortId);
    Offer offer = cohort.terms().offer();
    cohort.requireOpenTo(buyer, work.now());
    if (offer.needsApprovalOf(buyer)) {
      throw Refusal.conflict(
          "approval_required",
          "This cohort admits by approval, so only the school can place an order.");
    }
    Form form = new Form(Map.of(), offer.consent(buyer, acceptTerms, work.now()), billing);
    Order draft =
        Order.draft(
                new OrderId(OrderId.PREFIX + work.newId()), cohort, buyer, seats, form, work.now())
            .withPurchaseOrder(purchaseOrder);
    draft.price().requireAsExpected(expectedPrice);
    boolean nobodyWaits = Line.hasSeatForNewcomer(work, cohort);
    if (!nobodyWaits || cohort.seats().free() < seats) {
      throw Refusal.conflict(
              "not_enough_seats",
              nobodyWaits
                  ? "Free seats: " + cohort.seats().free() + "."
                  : "The cohort is full, or others wait for it.")
          .with("field", "seats");
    }
    if (!buyer.byStaff()) {
      requireFewUnpaid(work, cohort);
    }
    Cohorts.record(work, cohort, List.of(new SeatChange.Ordered(draft.id(), seats)));
    Rolls.add(work, draft);
    OrderLists.add(work, draft);
    return Orders.save(work, draft.take(draft.sale().seat(cohort.terms(), work.now())));
  }

  /**
   * One buyer must not hold a cohort, or mail strangers, at no cost, so a free order counts for
   * good. Two orders that race meet on the cohort's item.
   */
  private void requireFewUnpaid(UnitOfWork work, Cohort cohort) {
    List<OrderLists.Entry> here =
        Lists.without(
            OrderLists.under(work, buyer.keysAndMailbox()),
            entry -> !entry.cohortId().equals(cohortId));
    List<Order> earlier =
        Lists.without(OrderLists.orders(work, here), order -> order.applicant().byStaff());
    if (earlier.size() >= ORDER_LIMIT) {
      throw Refusal.conflict(
          "too_many_orders",
          "A buyer can order " + ORDER_LIMIT + " times in one cohort. Ask the school.");
    }
    int unpaid =
        earlier.stream()
            .filter(order -> order.sale().isUnpaid() || order.seatPrice().isZero())
            .mapToInt(Order::seats)
            .sum();
    int share = Math.max(cohort.terms().capacity() / 4, LEAST_SHARE);
    if (unpaid + seats > share) {
      throw Refusal.conflict(
              "too_many_unpaid",
              "One buyer can hold %s unpaid seats in this cohort. Pay for an order first, or ask the school."
                  .formatted(share))
          .with("field", "seats");
    }
  }
}
