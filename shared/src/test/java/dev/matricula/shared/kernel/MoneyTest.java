package dev.matricula.shared.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoneyTest {
  @ParameterizedTest
  @CsvSource({
    "30000.00, RUB, 3000000",
    "5, JPY, 5",
    "1.234, KWD, 1234",
    "0.500, EUR, 50",
    "10000000000000, EUR, 1000000000000000"
  })
  void majorUnitsAreReadExactly(String decimal, String currency, long minor) {
    assertThat(Money.parse(decimal, currency)).isEqualTo(new Money(minor, currency));
  }

  @ParameterizedTest
  @CsvSource({
    "0.001, EUR, amount",
    "-1, EUR, amount",
    "1e3, EUR, amount",
    "10000000000000.01, EUR, amount",
    "1, eur, currency",
    "1, XAU, currency",
    "1, EURO, currency"
  })
  void whatWouldBeRoundedOrGuessedAtIsRefused(String decimal, String currency, String field) {
    assertThatThrownBy(() -> Money.parse(decimal, currency))
        .hasMessageStartingWith(field + " must");
  }

  @Test
  void amountsCompareWithinOneCurrency() {
    Money none = new Money(0, "EUR");
    assertThat(List.of(none.isZero(), none.sameCurrency(new Money(1, "EUR")))).containsOnly(true);
    assertThat(List.of(none.withAmount(1).isZero(), none.sameCurrency(new Money(0, "USD"))))
        .containsOnly(false);
  }

  @Test
  void aSumPastTheLimitIsCapped() {
    assertThat(Money.capped(Long.MAX_VALUE, "EUR"))
        .isEqualTo(new Money(1, "EUR").withAmount(Money.LIMIT));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "123450 | EUR | 1234.50 EUR | €1,234.50",
        "5 | JPY | 5 JPY | ¥5",
        "1200 | KWD | 1.200 KWD | KWD\u00A01.200"
      })
  void itIsWrittenWithItsCurrencysOwnDecimals(
      long minor, String currency, String plain, String english) {
    Money money = new Money(minor, currency);
    assertThat(List.of(money.plain(), money.format(Locale.US))).containsExactly(plain, english);
  }
}
