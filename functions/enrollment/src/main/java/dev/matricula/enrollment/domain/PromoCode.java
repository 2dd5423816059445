package dev.matricula.enrollment.domain;

import static java.util.Objects.requireNonNull;

import dev.matricula.shared.json.StoredAs;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Rules;
import dev.matricula.shared.kernel.Text;
import java.time.Instant;
import java.util.List;
import java.util.Locale;

/**
 * A discount. Its uses are counted in many shards, each with a share of {@code max_uses}, so that
 * students who use it at once seldom meet on one item.
 */
public record PromoCode(Name code, PromoTerms terms) {
  public static final int SHARDS = 48;

  /** Codes ignore case. */
  public record Name(String value) implements Text {
    public Name {
      value = value.strip();
      Rules.id(value);
      value = value.toUpperCase(Locale.ROOT);
    }
  }

  public record Use(Name code, @StoredAs("purse") int shard, boolean givenBack) {}

  public record UsageShard(Name code, int index, int used) {
    public UsageShard plus(int uses) {
      return new UsageShard(code, index, used + uses);
    }
  }

  /** A share of a minor unit is rounded in the student's favour. */
  Money discount(Cohort cohort, Instant now) {
    Money price = cohort.terms().priceAt(now);
    Money off = terms.amountOff();
    if (terms.expiresAt() != null && !now.isBefore(terms.expiresAt())) {
      throw refuse("promo_code_expired", "The promo code has expired.");
    }
    if ((terms.cohortIds() != null && !terms.cohortIds().contains(cohort.id()))
        || (off != null && !off.sameCurrency(price))) {
      throw refuse("promo_code_not_applicable", "The promo code is not for this cohort.");
    }
    return price.withAmount(
        off != null
            ? Math.max(0, price.amount() - off.amount())
            : price.amount() * (100 - requireNonNull(terms.percentOff())) / 100);
  }

  /** {@code keys} are what is proven of whoever wants to use it. */
  public void requireOpenTo(List<PersonKey> keys) {
    if (terms.emails() != null
        && terms.emails().stream().map(PersonKey::of).noneMatch(keys::contains)) {
      throw refuse(
          "promo_code_not_yours",
          "The promo code is for certain people. Sign in with the address that it was given to.");
    }
  }

  public void requireRoom(List<UsageShard> shards) {
    if (terms.maxUses() != null && uses(shards) >= terms.maxUses()) {
      throw refuse("promo_code_used_up", "The promo code has been used up.");
    }
  }

  public static Refusal usedBefore() {
    return refuse("promo_code_already_used", "A person can use a promo code once.");
  }

  /** The shards that can give one more use. There is one at least, or the code is refused. */
  public List<UsageShard> withRoom(List<UsageShard> shards) {
    requireRoom(shards);
    return shards.stream().filter(shard -> shard.used() < share(shard)).toList();
  }

  /** After {@code max_uses} is lowered, the shares alone no longer bound the sum. */
  public boolean isOverdrawn(List<UsageShard> shards) {
    return shards.stream().anyMatch(shard -> shard.used() > share(shard));
  }

  public static int uses(List<UsageShard> shards) {
    return shards.stream().mapToInt(UsageShard::used).sum();
  }

  private int share(UsageShard shard) {
    Integer max = terms.maxUses();
    return max == null ? Integer.MAX_VALUE : max / SHARDS + (shard.index() < max % SHARDS ? 1 : 0);
  }

  private static Refusal refuse(String code, String message) {
    return Refusal.conflict(code, message).with("field", "promo_code");
  }
}
