package dev.matricula.payments.invoice;

import static dev.matricula.contracts.Facts.ACCOUNT;
import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.EXTENDED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_CLOSED;
import static dev.matricula.contracts.payments.LedgerSummary.Decision.Cause.CHECKOUT_UNSEEN;
import static dev.matricula.payments.domain.Steps.DEADLINE;
import static dev.matricula.payments.domain.Steps.attemptOf;
import static dev.matricula.payments.domain.Steps.card;
import static dev.matricula.payments.domain.Steps.paid;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerSummary.Decision;
import dev.matricula.payments.PaymentsTest;
import dev.matricula.payments.domain.Payment;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.testkit.Answer;
import org.junit.jupiter.api.Test;

/** The race between paying and expiring. */
class CloseInvoiceTest extends PaymentsTest {
  @Test
  void theSagaClosesAnUnpaidInvoiceAtItsDeadline() {
    Answer answer =
        given(invoiced(), after(ofDays(2)))
            .when(() -> command("close_invoice", new CloseInvoice(ACCOUNT, DEADLINE)))
            .then(INVOICE_CLOSED)
            .answer();
    assertThat(answer.text("status")).isEqualTo("closed");
  }

  @Test
  void nothingClosesBeforeTheDeadlineByOurOwnClock() {
    given(invoiced(), after(ofDays(2).minusMillis(1)));
    assertMustWait();
  }

  @Test
  void aPaymentWhoseWebhookIsLostKeepsTheSeat() {
    given(invoiced(), stripe.knows(paid("first", PRICE)), after(ofDays(2)));
    assertThat(close()).isEqualTo(InvoiceStatus.PAID);
  }

  @Test
  void aDebitThatOnlyTheListingShowsIsWaitedFor() {
    given(
        invoiced(),
        happened(attemptOf("first", PRICE, Payment.Status.FAILED)),
        stripe.knows(Payment.of(card("first"), Payment.Status.PENDING, PRICE)),
        after(ofDays(2)));
    assertThat(close()).isEqualTo(InvoiceStatus.OPEN);
  }

  @Test
  void nobodyExpiresWhileAnyProviderIsDown() {
    given(invoiced(), gateway.goesDown(), after(ofDays(2)));
    assertMustWait();
  }

  @Test
  void aPaidInvoiceNeedsNoProvider() {
    given(invoiced(), paidByCard(PRICE), stripe.goesDown(), after(ofDays(2)));
    assertThat(close()).isEqualTo(InvoiceStatus.PAID);
  }

  @Test
  void aClosedInvoiceNeedsNoProvider() {
    given(invoiced(), cancelled(eur(0)), stripe.goesDown(), after(ofDays(2)));
    assertThat(close()).isEqualTo(InvoiceStatus.CLOSED);
  }

  @Test
  void anExtendedInvoiceStaysOpenAndNeedsNoProvider() {
    given(
        invoiced(),
        heard(EXTENDED, 2, enrollment("pending_payment", "pay_by", DEADLINE.plusSeconds(1))),
        stripe.goesDown(),
        after(ofDays(2)));
    assertThat(close()).isEqualTo(InvoiceStatus.OPEN);
  }

  @Test
  void aCheckoutThatItsProviderDoesNotKnowHoldsTheSeatUntilStaffGiveItUp() {
    given(
        invoiced(),
        paidByCard(eur(50)),
        checkoutOpened(),
        stripe.forgetsItsCheckouts(),
        after(ofDays(2)));
    assertMustWait();
    assertThat(ledger().decisions()).containsExactly(new Decision(CHECKOUT_UNSEEN, eur(150)));
    given(staff().post(ANN + "/keep"));
    assertThat(close()).isEqualTo(InvoiceStatus.CLOSED);
  }

  @Test
  void soDoesACheckoutAtAProviderWhoseSecretHasBeenEmptied() {
    given(invoiced(), checkoutOpened(), connected.remove("stripe"), after(ofDays(2)));
    assertMustWait();
  }

  @Test
  void suchACheckoutDoesNotHoldUpAnInvoiceThatProvesPaid() {
    given(
        invoiced(),
        checkoutOpened(),
        stripe.forgetsItsCheckouts(),
        stripe.knows(paid("first", PRICE)),
        after(ofDays(2)));
    assertThat(close()).isEqualTo(InvoiceStatus.PAID);
  }

  private InvoiceStatus close() {
    return new CloseInvoice(ACCOUNT, DEADLINE).handle(platform.transactions(), providers);
  }

  private void assertMustWait() {
    assertThatThrownBy(this::close).isInstanceOf(Unavailable.class);
    assertThat(ledger().status()).isEqualTo(InvoiceStatus.OPEN);
  }
}
