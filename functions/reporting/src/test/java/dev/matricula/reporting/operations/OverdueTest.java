package dev.matricula.reporting.operations;

import static dev.matricula.contracts.Facts.ORDER;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.Facts.ledger;
import static dev.matricula.contracts.Facts.order;
import static dev.matricula.contracts.Facts.summary;
import static dev.matricula.contracts.enrollment.OrderEvents.ON_ACCOUNT;
import static dev.matricula.contracts.enrollment.OrderEvents.PLACED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UPDATED;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.Facts;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.reporting.ReportingTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Lateness ends nothing by itself, so health lists it for staff. */
class OverdueTest extends ReportingTest {
  private static final NextInstalment SECOND =
      new NextInstalment(2, START.plus(ofDays(30)), eur(100), START.plus(ofDays(37)), false);

  @Test
  void anInstalmentIsListedFromItsDate() {
    given(confirmed(), ledgerSays(3, "next_instalment", SECOND), after(ofDays(30).minusSeconds(1)));
    assertThat(health().text("status")).isEqualTo("ok");
    given(after(ofSeconds(1)));
    assertThat(health().text("status")).isEqualTo("attention");
    assertThat(health().text("overdue"))
        .isEqualToIgnoringWhitespace(
            """
            [{"enrollment_id": "enr_1", "number": 2, "due_at": "2030-01-31T00:00:00Z",
              "amounts": [{"amount": 10000, "currency": "EUR"}],
              "suspend_at": "2030-02-07T00:00:00Z", "processing": false}]
            """);
  }

  @ParameterizedTest
  @ValueSource(strings = {"paid", "closed"})
  void itIsListedNoMoreOnceItsInvoiceIsSettledWhateverIsHeardLate(String status) {
    given(
        confirmed(),
        after(ofDays(31)),
        balances(4, status),
        ledgerSays(3, "next_instalment", SECOND));
    assertThat(health().text("overdue")).isEqualTo("[]");
  }

  @Test
  void norOnceItsDateHasBeenMoved() {
    given(
        confirmed(),
        ledgerSays(3, "next_instalment", SECOND),
        after(ofDays(31)),
        ledgerSays(4, "next_instalment", Facts.changed(SECOND, "due_at", START.plus(ofDays(40)))));
    assertThat(health().text("overdue")).isEqualTo("[]");
  }

  @Test
  void anOrderOnAccountThatIsLateIsOverdueAndNotStuck() {
    Object owing = summary("next_instalment", Facts.changed(SECOND, "suspend_at", null));
    given(
        heard(ON_ACCOUNT, 2, order("on_account")),
        heard(INVOICE_UPDATED, 2, ledger("open", "enrollment_id", ORDER, "summary", owing)),
        after(ofDays(31)));
    assertThat(health().each("overdue", "enrollment_id")).containsExactly("ord_1");
    assertThat(health().text("stuck_sagas")).isEqualTo("[]");
  }

  @Test
  void anOrderThatIsStillHeldAfterItsDeadlineIsStuck() {
    given(heard(PLACED, 1, order("pending_payment")), after(ofDays(3)));
    assertThat(health().each("stuck_sagas", "enrollment_id")).containsExactly("ord_1");
  }
}
