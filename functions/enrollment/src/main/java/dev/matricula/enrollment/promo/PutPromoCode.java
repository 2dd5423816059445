package dev.matricula.enrollment.promo;

import dev.matricula.enrollment.domain.PromoCode;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.unitofwork.UnitOfWork;

/** Creates a promo code or replaces its terms. Its uses so far still count. */
final class PutPromoCode {
  private PutPromoCode() {}

  /** Returns whether it is new. */
  static boolean handle(UnitOfWork work, PromoCode promo) {
    work.prefetch(Lists.plus(PromoCodes.keys(promo.code()), PromoList.key(promo.code())));
    boolean created = PromoCodes.find(work, promo.code()).isEmpty();
    work.put(PromoCodes.KIND, promo);
    PromoList.add(work, promo.code());
    return created;
  }
}
