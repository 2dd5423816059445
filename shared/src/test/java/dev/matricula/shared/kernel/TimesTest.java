package dev.matricula.shared.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimesTest {
  private static final Instant NOON = Instant.parse("2030-01-31T12:00:00Z");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "UTC | 31 January 2030, 12:00 (UTC)",
        "Pacific/Auckland | 1 February 2030, 01:00 (Pacific/Auckland, UTC+13:00)"
      })
  void aDeadlineNamesItsZone(ZoneId zone, String written) {
    assertThat(Times.withZone(NOON, zone, Locale.UK)).isEqualTo(written);
  }

  @Test
  void timesAndDurationsCompare() {
    Duration day = Duration.ofDays(1);
    assertThat(List.of(Times.earlier(NOON, Instant.EPOCH), Times.later(Instant.EPOCH, NOON)))
        .containsExactly(Instant.EPOCH, NOON);
    assertThat(List.of(Times.shorter(day, Duration.ZERO), Times.longer(Duration.ZERO, day)))
        .containsExactly(Duration.ZERO, day);
  }
}
