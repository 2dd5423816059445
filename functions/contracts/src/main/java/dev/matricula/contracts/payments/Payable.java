package dev.matricula.contracts.payments;

import dev.matricula.shared.kernel.Money;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Map;

/**
 * Which amounts a provider can take, and how long that may last. Rounding is always in the
 * student's favour.
 */
public final class Payable {
  /** The slowest bank debit takes 14 working days. */
  public static final Duration LONGEST_DEBIT = Duration.ofDays(21);

  /** Stripe's least charges in major units, each with the currencies for which it states it. */
  private static final Map<String, String> LEAST =
      Map.of(
          "0.30",
          "GBP",
          "0.50",
          "ARS AUD BRL CAD CHF COP EUR IDR ILS INR NZD PHP RUB SGD USD ZAR",
          "2",
          "AED MYR PLN RON",
          "2.50",
          "DKK",
          "3",
          "NOK SEK",
          "4",
          "HKD",
          "10",
          "MXN THB",
          "15",
          "CZK",
          "50",
          "JPY KRW",
          "175",
          "HUF");

  private Payable() {}

  /** The most that can be asked for without asking for more than this, which may be nothing. */
  public static Money roundDown(Money amount) {
    Money rounded = amount.withAmount(amount.amount() - amount.amount() % step(amount.currency()));
    boolean tooLittle =
        LEAST.entrySet().stream()
            .anyMatch(
                least ->
                    least.getValue().contains(amount.currency())
                        && rounded.major().compareTo(new BigDecimal(least.getKey())) < 0);
    return tooLittle ? amount.withAmount(0) : rounded;
  }

  /** Card networks know no third decimal, and Stripe no fraction of an ariary. */
  private static int step(String currency) {
    return currency.equals("MGA") ? 100 : Money.digits(currency) == 3 ? 10 : 1;
  }
}
