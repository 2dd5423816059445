package dev.matricula.payments.providers;

import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Stripe's own exponents, which differ from ISO 4217's for ISK, UGX and MGA among others. */
public final class StripeAmounts {
  private static final Set<String> WHOLE =
      Set.of(
          "BIF", "CLP", "DJF", "GNF", "JPY", "KMF", "KRW", "MGA", "PYG", "RWF", "VND", "VUV", "XAF",
          "XOF", "XPF");
  private static final Set<String> THOUSANDTHS = Set.of("BHD", "JOD", "KWD", "OMR", "TND");

  private static final Map<String, Integer> MORE_DIGITS = Map.of("IDR", 12, "COP", 10, "INR", 9);

  private StripeAmounts() {}

  /** Refuses an amount that Stripe has no unit for, and never rounds it. */
  public static long of(Money money) {
    try {
      return money.major().movePointRight(digits(money.currency())).longValueExact();
    } catch (ArithmeticException fraction) {
      throw Refusal.invalid(
          "amount", "must be a whole number of Stripe's units for " + money.currency());
    }
  }

  /**
   * Every payment method takes eight digits, and more in some currencies. The rest is a second
   * payment.
   */
  static Money atOnce(Money due) {
    int digits = MORE_DIGITS.getOrDefault(due.currency(), 8);
    Money most = money(Math.round(Math.pow(10, digits)) - 1000, due.currency());
    return due.amount() > most.amount() ? most : due;
  }

  public static Money money(long amount, String stripeCurrency) {
    String currency = stripeCurrency.toUpperCase(Locale.ROOT);
    return Money.parse(BigDecimal.valueOf(amount, digits(currency)).toPlainString(), currency);
  }

  private static int digits(String currency) {
    return WHOLE.contains(currency) ? 0 : THOUSANDTHS.contains(currency) ? 3 : 2;
  }
}
