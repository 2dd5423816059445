package dev.matricula.enrollment.cohort;

import dev.matricula.contracts.enrollment.CohortEvents;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Stops a cohort from seating anyone, and starts the roll call that cancels its enrollments. */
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
      Money refund,
      List<Money> refunds,
      long paidOutside) {}

  private CancelCohort() {}

  static Outlook handle(UnitOfWork work, CohortId id, boolean dryRun) {
    Cohort cohort = Cohorts.get(work, id);
    List<Enrollment> live =
        Rolls.all(work, id).stream().filter(each -> each.status().isLive()).toList();
    Map<String, Long> sums = new TreeMap<>();
    live.stream()
        .filter(each -> each.price().needsInvoice() && each.funds().kept() > 0)
        .forEach(
            each -> sums.merge(each.price().amount().currency(), each.funds().kept(), Long::sum));
    if (!dryRun && !cohort.cancelled()) {
      work.put(Cohorts.KIND, cohort.cancel());
      Cohorts.publish(work, CohortEvents.CANCELLED, cohort.cancel());
    }
    Money price = cohort.terms().price();
    return new Outlook(
        id,
        dryRun,
        live.size(),
        price.withAmount(sums.getOrDefault(price.currency(), 0L)),
        sums.entrySet().stream().map(sum -> new Money(sum.getValue(), sum.getKey())).toList(),
        live.stream().filter(each -> each.price().paidOutside()).count());
  }
}
