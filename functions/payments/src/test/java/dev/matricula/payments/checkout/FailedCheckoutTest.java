package dev.matricula.payments.checkout;

import static dev.matricula.contracts.Facts.ACCOUNT;
import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.EXTENDED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UPDATED;
import static dev.matricula.payments.domain.Steps.DEADLINE;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.contracts.payments.LedgerSummary.CheckoutFailure;
import dev.matricula.payments.PaymentsTest;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Portion;
import dev.matricula.payments.invoice.CloseInvoice;
import dev.matricula.payments.providers.Provider;
import dev.matricula.shared.kernel.Unavailable;
import java.time.Instant;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A student who pressed Pay and got no checkout is not to blame that the deadline passes. */
class FailedCheckoutTest extends PaymentsTest {
  @BeforeEach
  void annHasAnInvoice() {
    invoiced();
  }

  @Test
  void staffHearTheProvidersReasonButTheLogDoesNot() {
    LedgerFacts facts =
        given(stripe.refuses("ann@example.com is barred"))
            .when(this::pressPayInVain)
            .then(INVOICE_UPDATED)
            .data(INVOICE_UPDATED);
    assertThat(facts.summary().checkoutFailure())
        .isEqualTo(new CheckoutFailure("stripe", "ann@example.com is barred", START));
    assertThat(platform.logs.toString())
        .contains("checkout_failed", "refused=true")
        .doesNotContain("barred");
  }

  @Test
  void aFailureIsNotNotedOnAnInvoiceThatWasPaidMeanwhile() {
    given(
        stripe.goesDown(),
        stripe.duringItsNextCall(() -> transfer(ANN, "T1", PRICE)),
        pressPayInVain());
    assertThat(ledger().invoice().blocked()).isNull();
  }

  @Test
  void theDeadlineMovesForAsLongAsNoCheckoutOpens() {
    given(stripe.goesDown(), pressPayInVain(), stripe.refuses("No"), after(ofDays(2)));
    assertThat(deadlineComes()).isEqualTo(InvoiceStatus.OPEN);
    assertThat(ledger().invoice().payBy()).isEqualTo(DEADLINE.plus(ofDays(1)));
    assertThat(ledger().invoice().blocked().failure())
        .isEqualTo(new CheckoutFailure("stripe", "No", START));
  }

  @Test
  void onceOneWouldOpenTheStudentHasOneMoreChance() {
    given(stripe.goesDown(), pressPayInVain(), stripe.recovers(), after(ofDays(2)));
    assertThat(deadlineComes()).isEqualTo(InvoiceStatus.OPEN);
    assertThat(stripe.orders).map(Provider.Order::payBy).containsExactly(DEADLINE.plus(ofDays(1)));
    after(ofDays(1));
    assertThat(deadlineComes()).isEqualTo(InvoiceStatus.CLOSED);
  }

  @Test
  void anExtensionDuringThatTryStands() {
    Instant later = DEADLINE.plus(ofHours(1));
    given(
        stripe.goesDown(),
        pressPayInVain(),
        after(ofDays(2)),
        stripe.duringItsNextCall(
            () -> heard(EXTENDED, 2, enrollment("pending_payment", "pay_by", later))),
        deadlineComes());
    assertThat(ledger().invoice().payBy()).isEqualTo(later);
  }

  @Test
  void aCheckoutThatOpensAtLastLeavesHalfAnHour() {
    given(
        stripe.goesDown(),
        pressPayInVain(),
        stripe.recovers(),
        after(ofDays(2).minusMinutes(1)),
        pressPay());
    assertThat(ledger().invoice().payBy()).isEqualTo(DEADLINE.plus(ofMinutes(29)));
  }

  private Optional<String> pressPay() {
    return new OpenCheckout(providers, Portion.NEXT, ledger().nextPart())
        .handle(platform.transactions(), stripe, ledger(), "url");
  }

  private Ledger pressPayInVain() {
    assertThatThrownBy(this::pressPay).isInstanceOfAny(Provider.Refused.class, Unavailable.class);
    return ledger();
  }

  private InvoiceStatus deadlineComes() {
    return new CloseInvoice(ACCOUNT, ledger().invoice().payBy())
        .handle(platform.transactions(), providers);
  }
}
