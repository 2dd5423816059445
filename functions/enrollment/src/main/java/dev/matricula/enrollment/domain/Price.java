package dev.matricula.enrollment.domain;

import dev.matricula.shared.kernel.Money;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/** What a student is to pay, fixed when they join. */
@RecordBuilder
public record Price(Money amount, PromoCode.@Nullable Use promo, boolean paidOutside)
    implements PriceBuilder.With {
  public boolean needsInvoice() {
    return !amount.isZero() && !paidOutside;
  }

  /** Whether it counts as a use of its promo code. */
  public boolean usesPromo() {
    return promo != null && !promo.givenBack();
  }

  Price givingBackPromo() {
    return promo == null ? this : withPromo(new PromoCode.Use(promo.code(), promo.shard(), true));
  }
}
