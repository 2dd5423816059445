package dev.matricula.enrollment.promo;

import dev.matricula.enrollment.domain.PromoCode;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.unitofwork.UnitOfWork;

/**
 * Withdraws a code. Those who have used it keep their price, and its uses count on if it is made
 * again.
 */
final class DeletePromoCode {
  private DeletePromoCode() {}

  static void handle(UnitOfWork work, PromoCode.Name code) {
    work.delete(
        PromoCodes.KIND,
        work.find(PromoCodes.KIND, PromoCodes.key(code))
            .orElseThrow(() -> Refusal.notFound("promo code")));
    work.delete(PromoList.KIND, new PromoList.Entry(code));
  }
}
