package dev.matricula.shared.kernel;

import java.math.BigDecimal;
import java.text.NumberFormat;
import java.util.Currency;
import java.util.Locale;
import java.util.regex.Pattern;

/** An amount in ISO 4217 minor units. It is never negative and never rounded. */
public record Money(long amount, String currency) {
  /** Far above any price, and low enough for sums to stay exact in a long and in JavaScript. */
  public static final long LIMIT = 1_000_000_000_000_000L;

  private static final Pattern DECIMAL = Pattern.compile("\\d{1,40}(\\.\\d{1,40})?");

  public Money {
    digits(currency);
    Rules.range("amount", amount, 0, LIMIT);
  }

  /** Reads major units, such as "30000.00". */
  public static Money parse(String decimal, String currency) {
    int digits = digits(currency);
    if (!DECIMAL.matcher(decimal).matches()) {
      throw Refusal.invalid(
          "amount", "must be plain decimal digits with no sign or exponent, such as 30000.00");
    }
    BigDecimal minor = new BigDecimal(decimal).movePointRight(digits).stripTrailingZeros();
    if (minor.scale() > 0) {
      throw Refusal.invalid("amount", "must have at most " + digits + " decimals in " + currency);
    }
    return new Money(minor.min(BigDecimal.valueOf(LIMIT + 1)).longValueExact(), currency);
  }

  /** For a sum of many amounts, which may pass the limit of one. */
  public static Money capped(long amount, String currency) {
    return new Money(Math.min(amount, LIMIT), currency);
  }

  /** How many decimals the currency has. */
  public static int digits(String currency) {
    int digits;
    try {
      digits = Currency.getInstance(currency).getDefaultFractionDigits();
    } catch (IllegalArgumentException unknown) {
      digits = -1;
    }
    if (digits < 0 || !currency.equals(currency.toUpperCase(Locale.ROOT))) {
      throw Refusal.invalid("currency", "must be an ISO 4217 code in capitals, such as EUR");
    }
    return digits;
  }

  public BigDecimal major() {
    return BigDecimal.valueOf(amount, digits(currency));
  }

  public Money withAmount(long other) {
    return new Money(other, currency);
  }

  /** As messages for programmers write it, such as "30000.00 RUB". */
  public String plain() {
    return major().toPlainString() + " " + currency;
  }

  public boolean isZero() {
    return amount == 0;
  }

  public boolean sameCurrency(Money other) {
    return currency.equals(other.currency);
  }

  /** As a reader in that locale writes it. */
  public String format(Locale locale) {
    NumberFormat format = NumberFormat.getCurrencyInstance(locale);
    format.setCurrency(Currency.getInstance(currency));
    format.setMinimumFractionDigits(digits(currency));
    format.setMaximumFractionDigits(digits(currency));
    // Java joins a currency's code to the digits, where a typesetter would leave a space.
    return format.format(major()).replaceFirst("(?<=\\p{L})(?=\\d)", "\u00A0");
  }
}
