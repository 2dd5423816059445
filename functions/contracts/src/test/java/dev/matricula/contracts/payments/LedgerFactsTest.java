package dev.matricula.contracts.payments;

import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.eur;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.Facts;
import dev.matricula.contracts.payments.LedgerFacts.Balance;
import dev.matricula.contracts.payments.LedgerSummary.Owed;
import dev.matricula.shared.kernel.Money;
import java.util.List;
import org.junit.jupiter.api.Test;

class LedgerFactsTest {
  @Test
  void theSchoolKeepsWhatIsNotRefundedChargedBackOrOwed() {
    assertThat(Balance.of("EUR", 200, 10, 20, 40).kept()).isEqualTo(130);
  }

  @Test
  void aChargebackOfRefundedMoneyLeavesLessThanNothing() {
    assertThat(Balance.of("EUR", 200, 200, 50, 0).kept()).isEqualTo(-50);
  }

  @Test
  void anEventWithNoSummaryAsksNothingOfAnyone() {
    assertThat(Facts.ledger("open", "summary", null).summaryOrNone()).isEqualTo(LedgerSummary.NONE);
    assertThat(Facts.ledger("open", "summary", Facts.summary("due", PRICE)).summaryOrNone().due())
        .isEqualTo(PRICE);
  }

  @Test
  void owedRefundsAreSummedForEachCurrency() {
    Money dollar = new Money(100, "USD");
    assertThat(
            Owed.sums(
                List.of(
                    new Owed(Owed.Status.PENDING, dollar),
                    new Owed(Owed.Status.FAILED, eur(2)),
                    new Owed(Owed.Status.MANUAL, eur(3)))))
        .containsExactly(eur(5), dollar);
  }

  @Test
  void aSumBeyondTheLargestAmountIsCapped() {
    Owed most = new Owed(Owed.Status.PENDING, new Money(Money.LIMIT, "EUR"));
    assertThat(Owed.sums(List.of(most, most))).containsExactly(most.amount());
  }
}
