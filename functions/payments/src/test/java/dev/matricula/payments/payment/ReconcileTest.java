package dev.matricula.payments.payment;

import static dev.matricula.contracts.Facts.ACCOUNT;
import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_PAID;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UPDATED;
import static dev.matricula.contracts.payments.LedgerEvents.PAYMENT_RECEIVED;
import static dev.matricula.contracts.payments.LedgerEvents.PAYMENT_REFUNDED;
import static dev.matricula.contracts.payments.LedgerSummary.Decision.Cause.CHECKOUT_UNSEEN;
import static dev.matricula.payments.domain.Steps.paid;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.payments.LedgerSummary.Decision;
import dev.matricula.payments.PaymentsTest;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.ReconcileSchedule;
import dev.matricula.payments.ledger.Ledgers;
import org.junit.jupiter.api.Test;

class ReconcileTest extends PaymentsTest {
  @Test
  void aPaymentWhoseWebhookIsLostIsFoundAfterTwoMinutes() {
    given(invoiced(), stripe.knows(paid("first", PRICE)), after(ofSeconds(119)))
        .when(this::sweep)
        .then();
    given(after(ofSeconds(2))).when(this::sweep).then(PAYMENT_RECEIVED, INVOICE_PAID);
  }

  @Test
  void theGapDoublesWhileNothingHappens() {
    given(invoiced(), after(ofMinutes(10)), sweep());
    assertThat(schedule()).isEqualTo(new ReconcileSchedule(START, START.plus(ofMinutes(20))));
  }

  @Test
  void aProviderThatIsDownIsAskedAgainSoon() {
    given(invoiced(), gateway.goesDown(), after(ofMinutes(10)), sweep());
    assertThat(schedule()).isEqualTo(new ReconcileSchedule(START, START.plus(ofMinutes(12))));
    assertThat(logged()).contains("reconciliation_waits");
  }

  @Test
  void whatOneProviderSaysCountsWhileAnotherIsDown() {
    given(invoiced(), gateway.goesDown(), stripe.knows(paid("first", PRICE)), after(ofMinutes(3)))
        .when(this::sweep)
        .then(PAYMENT_RECEIVED, INVOICE_PAID);
  }

  @Test
  void askingStopsOnceNothingCanHappen() {
    given(invoiced(), cancelled(eur(0)), after(ofDays(36)), sweep(), after(ofDays(36)), sweep());
    assertThat(stripe.listings).isOne();
  }

  @Test
  void nobodyIsAskedAboutAnEnrollmentThatNeverHadAnInvoiceOrMoney() {
    given(cancelled(eur(0)), after(ofMinutes(3)), sweep());
    assertThat(stripe.listings).isZero();
  }

  @Test
  void unmatchedMoneyIsAskedAboutToo() {
    given(paidByCard(PRICE), after(ofMinutes(3)), sweep());
    assertThat(stripe.listings).isOne();
  }

  @Test
  void theSweepSendsARefundThatItsEventHasNotSentInTwentySeconds() {
    given(invoiced(), paidByCard(PRICE), cancelled(eur(0)), after(ofSeconds(19)))
        .when(this::sweep)
        .then();
    given(after(ofSeconds(2))).when(this::sweep).then(INVOICE_UPDATED, PAYMENT_REFUNDED);
  }

  @Test
  void theCheckoutsOfAnOpenInvoiceStayOpen() {
    given(invoiced(), checkoutOpened(), after(ofMinutes(3)), sweep());
    assertThat(stripe.open).hasSize(1);
  }

  @Test
  void aPaidInvoiceTakesNoMoreMoney() {
    given(invoiced(), checkoutOpened(), transfer(ANN, "T1", PRICE));
    new Reconcile(providers).closeCheckouts(platform.transactions(), ACCOUNT);
    assertThat(stripe.open).isEmpty();
  }

  @Test
  void nobodyIsAskedToCloseTheCheckoutsOfAnInvoiceThatHadNone() {
    given(invoiced(), transfer(ANN, "T1", PRICE));
    new Reconcile(providers).closeCheckouts(platform.transactions(), ACCOUNT);
    assertThat(stripe.listings).isZero();
  }

  @Test
  void anUnseenCheckoutIsListedEvenAfterTheStudentHasLeft() {
    given(
        invoiced(),
        checkoutOpened(),
        stripe.forgetsItsCheckouts(),
        cancelled(eur(0)),
        after(ofMinutes(3)),
        sweep());
    assertThat(ledger().decisions()).containsExactly(new Decision(CHECKOUT_UNSEEN, PRICE));
  }

  private ReconcileSchedule schedule() {
    return platform.all(Ledgers.KIND).get(0).schedule();
  }

  private Ledger sweep() {
    new Reconcile(providers).handle(platform.transactions());
    assertThat(logged()).doesNotContain("sweep_step_failed");
    return ledger();
  }
}
