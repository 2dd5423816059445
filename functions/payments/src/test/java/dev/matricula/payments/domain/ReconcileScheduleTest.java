package dev.matricula.payments.domain;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.payments.domain.Steps.cancellation;
import static dev.matricula.payments.domain.Steps.debitOf;
import static dev.matricula.payments.domain.Steps.invoiceOf;
import static dev.matricula.payments.domain.Steps.paymentOf;
import static dev.matricula.payments.domain.Steps.transferOf;
import static dev.matricula.payments.ledger.Scenario.given;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.payments.ledger.Scenario;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReconcileScheduleTest {
  private final ReconcileSchedule schedule = ReconcileSchedule.from(START);
  private final Scenario open = given(invoiceOf(eur(200)));

  @Test
  void providersAreAskedTwoMinutesAfterAChange() {
    assertThat(schedule.next()).isEqualTo(START.plus(ofMinutes(2)));
  }

  @ParameterizedTest
  @CsvSource({"PT0S, PT2M", "PT4M, PT4M", "P3D, P3D", "P8D, P7D", "P130D, P7D", "P130DT1S, P30D"})
  void theGapsDoubleUpToAWeekAndAreMonthlyAfter130Days(Duration quiet, Duration gap) {
    Instant now = START.plus(quiet);
    assertThat(schedule.afterLook(open.ledger(), now))
        .contains(new ReconcileSchedule(START, now.plus(gap)));
  }

  @Test
  void askingStopsWhenACardPaymentCanBeDisputedNoMore() {
    assertStopsAfter(ofDays(560), open.and(paymentOf(eur(200))));
  }

  @Test
  void askingStopsAfter35DaysIfNoProviderHasMoney() {
    assertStopsAfter(ofDays(35), open.and(debitOf(eur(200)), cancellation()));
    assertStopsAfter(ofDays(35), open.and(transferOf("T1", eur(200))));
  }

  @Test
  void anOpenInvoiceIsAlwaysAskedAbout() {
    assertThat(schedule.afterLook(open.ledger(), START.plus(ofDays(999)))).isPresent();
  }

  private void assertStopsAfter(Duration quiet, Scenario scenario) {
    assertThat(schedule.afterLook(scenario.ledger(), START.plus(quiet))).isPresent();
    assertThat(schedule.afterLook(scenario.ledger(), START.plus(quiet).plusSeconds(1))).isEmpty();
  }
}
