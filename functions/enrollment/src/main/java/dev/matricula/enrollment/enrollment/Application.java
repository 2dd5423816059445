package dev.matricula.enrollment.enrollment;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Applicant;
import dev.matricula.enrollment.domain.PromoCode;
import dev.matricula.enrollment.promo.PromoCodes;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.store.Key;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A wish for a seat. {@code expectedPrice} is the price that the student was shown. */
public record Application(
    CohortId cohortId,
    Applicant applicant,
    PromoCode.@Nullable Name promoCode,
    boolean paidOutside,
    boolean quiet,
    @Nullable Money expectedPrice) {
  /** A row of a roster. */
  public Application(
      CohortId cohortId,
      Applicant applicant,
      PromoCode.@Nullable Name promoCode,
      boolean paidOutside,
      boolean quiet) {
    this(cohortId, applicant, promoCode, paidOutside, quiet, null);
  }

  /** All that deciding on it will read. */
  public List<Key> keys() {
    List<Key> keys = new ArrayList<>(Claims.keys(applicant, cohortId));
    keys.add(Cohorts.key(cohortId));
    if (promoCode != null) {
      keys.addAll(PromoCodes.keys(promoCode));
      keys.addAll(PromoCodes.redemptions(promoCode, applicant));
    }
    return keys;
  }
}
