package dev.matricula.contracts.payments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.shared.kernel.Money;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PayableTest {
  @ParameterizedTest
  @CsvSource({
    "EUR, 50",
    "USD, 50",
    "GBP, 30",
    "PLN, 200",
    "DKK, 250",
    "SEK, 300",
    "HKD, 400",
    "MXN, 1000",
    "CZK, 1500",
    "JPY, 50",
    "HUF, 17500"
  })
  void lessThanTheLeastChargeIsNotAskedFor(String currency, long least) {
    assertThat(Payable.roundDown(new Money(least, currency))).isEqualTo(new Money(least, currency));
    assertThat(Payable.roundDown(new Money(least - 1, currency))).isEqualTo(new Money(0, currency));
  }

  @ParameterizedTest
  @CsvSource({"EUR, 1999, 1999", "KWD, 5129, 5120", "MGA, 50099, 50000", "KZT, 1, 1"})
  void anAmountIsRoundedDownToWhatACardCanBeCharged(String currency, long amount, long asked) {
    assertThat(Payable.roundDown(new Money(amount, currency)))
        .isEqualTo(new Money(asked, currency));
  }
}
