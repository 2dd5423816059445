package dev.matricula.enrollment.promo;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.domain.PromoCode;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says what a seat would cost, with a promo code or without. It uses nothing up. */
final class QuotePrice {
  record Quote(Money price, Money listPrice, PromoCode.@Nullable Name promoCode) {}

  private QuotePrice() {}

  static Quote handle(
      UnitOfWork work, CohortId id, PromoCode.@Nullable Name code, Optional<String> guesser) {
    Cohort cohort = Cohorts.get(work, id);
    guesser.ifPresent(who -> Guesses.requireFew(work, who));
    PromoCode promo = code == null ? null : PromoCodes.get(work, code);
    Money price = cohort.price(promo, work.now());
    if (promo != null) {
      promo.requireRoom(PromoCodes.shards(work, promo.code()));
    }
    return new Quote(price, cohort.terms().price(), code);
  }
}
