package dev.matricula.reporting.projections;

import static dev.matricula.contracts.Facts.cohort;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.Facts.ledger;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.TRANSFERRED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_PAID;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.payments.LedgerFacts.Balance;
import dev.matricula.reporting.ReportingTest;
import dev.matricula.shared.json.Json;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoneyReportTest extends ReportingTest {
  private static final Balance PAID = Balance.of("EUR", 20000, 0, 0, 0);

  @Test
  void theLedgersAreAddedUpInEachCurrency() {
    Balance pounds = Balance.of("GBP", 700, 0, 0, 700);
    given(
        cohortCreated(),
        confirmed(),
        confirmed("enrollment_id", "enr_2"),
        balances(1, "paid", Balance.of("EUR", 30000, 1000, 200, 30), pounds),
        heard(
            INVOICE_PAID, 1, ledger("paid", "enrollment_id", "enr_2", "balances", List.of(PAID))));
    assertThat(figures().money()).containsExactly(Balance.of("EUR", 50000, 1000, 200, 30), pounds);
    assertThat(figures().paidOutside()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"1, 20000", "2, 500", "3, 500"})
  void aLedgerCountsOnceAndNeverByAnOlderEvent(long version, long received) {
    given(
        cohortCreated(),
        confirmed(),
        balances(2, "paid", PAID),
        balances(version, "open", Balance.of("EUR", 500, 0, 0, 0)));
    assertThat(figures().money()).map(Balance::received).containsExactly(received);
  }

  @Test
  void moneyThatIsHeardOfBeforeItsEnrollmentCountsOnceThatIsHeard() {
    given(cohortCreated(), balances(1, "paid", PAID), confirmed());
    assertThat(figures().money()).containsExactly(PAID);
  }

  @Test
  void aTransferTakesTheMoneyAwayWithIt() {
    given(
        cohortCreated(),
        confirmed(),
        balances(1, "paid", PAID),
        heard(TRANSFERRED, 3, enrollment("confirmed", "cohort", cohort("cohort_id", "d"))));
    assertThat(figures().money()).isEmpty();
  }

  @Test
  void aPricePaidOutsideIsCountedApart() {
    given(cohortCreated(), confirmed("paid_outside", true));
    assertThat(figures().paidOutside()).containsExactly(PAID);
    assertThat(figures().money()).isEmpty();
  }

  @Test
  void theLedgersBalanceOfAPricePaidOutsideTakesThePricesPlace() {
    Balance owed = Balance.of("EUR", 20000, 0, 0, 20000);
    given(cohortCreated(), confirmed("paid_outside", true), ledgerSays(1, "outside", owed));
    assertThat(figures().paidOutside()).containsExactly(owed);
  }

  private CohortFigures.Report figures() {
    return Json.read(report().body(), CohortFigures.Report.class);
  }
}
