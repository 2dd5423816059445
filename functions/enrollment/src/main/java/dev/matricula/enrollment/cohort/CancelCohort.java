package dev.matricula.enrollment.cohort;

import dev.matricula.contracts.enrollment.CohortEvents;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.domain.Order;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Stops a cohort from seating anyone, and starts the roll call that cancels its enrollments and
 * orders.
 */
final class CancelCohort {
  /**
   * What cancelling would do.
   *
   * @param refund what would go back through us, in the cohort's currency
   * @param refunds the same in every currency, in case the cohort's has changed
   * @param paidOutside how many paid the school directly, and must be refunded by hand
   */
  record Outlook(
      CohortId cohortId,
      boolean dryRun,
      int students,
      int orders,
      Money refund,
      List<Money> refunds,
      long paidOutside) {}

  private CancelCohort() {}

  static Outlook handle(UnitOfWork work, CohortId id, boolean dryRun) {
    Cohort cohort = Cohorts.get(work, id);
    List<Booking> live = Lists.without(Rolls.all(work, id), each -> !each.isLive());
    Map<String, Long> sums = new TreeMap<>();
    for (Booking each : live) {
      long kept = each.sale().funds().kept() - each.price().shareOutside();
      if (!each.price().amount().isZero() && kept > 0) {
        sums.merge(each.price().amount().currency(), kept, Long::sum);
      }
    }
    int orders = (int) live.stream().filter(Order.class::isInstance).count();
    if (!dryRun && !cohort.cancelled()) {
      work.put(Cohorts.KIND, cohort.cancel());
      Cohorts.publish(work, CohortEvents.CANCELLED, cohort.cancel());
    }
    Money price = cohort.terms().price();
    return new Outlook(
        id,
        dryRun,
        live.size() - orders,
        orders,
        price.withAmount(sums.getOrDefault(price.currency(), 0L)),
        sums.entrySet().stream().map(sum -> new Money(sum.getValue(), sum.getKey())).toList(),
        live.stream().filter(each -> each.price().paidOutside()).count());
  }
}
