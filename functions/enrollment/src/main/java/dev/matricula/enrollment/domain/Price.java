package dev.matricula.enrollment.domain;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.payments.Payable;
import dev.matricula.contracts.payments.Schedule;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is to be paid, fixed on joining. Only a surcharge or released seats change it.
 *
 * @param schedule from when the seat is held under a plan, or has a surcharge
 */
@RecordBuilder
public record Price(
    Money amount,
    PromoCode.@Nullable Use promo,
    boolean paidOutside,
    @Nullable Plan plan,
    @Nullable Schedule schedule)
    implements PriceBuilder.With {
  private static final int PART_LIMIT = 24;

  public static Price of(Money amount) {
    return PriceBuilder.builder().amount(amount).build();
  }

  public boolean needsInvoice() {
    return !amount.isZero() && !paidOutside;
  }

  /** In minor units. A surcharge always comes through us. */
  public long shareOutside() {
    return !paidOutside
        ? 0
        : (schedule == null ? amount : schedule.parts().get(0).amount()).amount();
  }

  /** Whether it counts as a use of its promo code. */
  public boolean usesPromo() {
    return promo != null && !promo.givenBack();
  }

  public void requireAsExpected(@Nullable Money shown) {
    if (shown != null && !shown.equals(amount)) {
      throw Refusal.conflict("price_changed", "The price is now " + amount.plain() + ".")
          .with("field", "expected_price");
    }
  }

  /** With its plan's dates, for a seat that is held from now until that deadline. */
  public Price scheduled(Instant now, Instant payBy) {
    return plan == null || amount.isZero() ? this : withSchedule(plan.schedule(amount, now, payBy));
  }

  /** A surcharge is one more instalment. */
  Price plus(Money surcharge, Instant dueAt, Instant now) {
    if (!surcharge.sameCurrency(amount) || !Payable.roundDown(surcharge).equals(surcharge)) {
      throw Refusal.invalid(
          "surcharge",
          "must be in " + amount.currency() + ", and an amount that a card provider can take");
    }
    Schedule old =
        requireNonNullElse(
            schedule, new Schedule(List.of(new Schedule.Part(now, amount)), Plan.USUAL_GRACE));
    if (old.parts().size() >= PART_LIMIT) {
      throw Refusal.conflict(
              "too_many_instalments",
              "An enrollment can have " + PART_LIMIT + " instalments at most.")
          .with("field", "surcharge");
    }
    return withAmount(
            Refusal.naming(
                "surcharge", () -> amount.withAmount(amount.amount() + surcharge.amount())))
        .withSchedule(
            new Schedule(
                Lists.plus(old.parts(), new Schedule.Part(dueAt, surcharge)), old.grace()));
  }

  Price givingBackPromo() {
    return promo == null ? this : withPromo(new PromoCode.Use(promo.code(), promo.shard(), true));
  }
}
