package dev.matricula.enrollment.domain;

import dev.matricula.shared.value.Money;
import org.jspecify.annotations.Nullable;

/** What a student is to pay, fixed when they join. */
public record Price(Money amount, PromoCode.@Nullable Use promo, boolean paidOutside) {
  public boolean needsInvoice() {
    return !amount.isZero() && !paidOutside;
  }
}
