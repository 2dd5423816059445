package dev.matricula.payments.refund;

import static dev.matricula.contracts.Facts.ACCOUNT;
import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UPDATED;
import static dev.matricula.contracts.payments.LedgerEvents.PAYMENT_REFUNDED;
import static dev.matricula.contracts.payments.LedgerEvents.REFUND_FAILED;
import static dev.matricula.payments.domain.Steps.card;
import static dev.matricula.payments.domain.Steps.paymentOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.payments.PaymentsTest;
import dev.matricula.payments.ScriptedProvider;
import dev.matricula.payments.domain.Chargeback;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.PaymentRef;
import dev.matricula.payments.domain.ProviderReport;
import dev.matricula.payments.domain.Refund;
import dev.matricula.shared.kernel.Money;
import org.junit.jupiter.api.Test;

class SendRefundsTest extends PaymentsTest {
  @Test
  void aRefundIsSentOnceToTheProviderOfItsPayment() {
    LedgerFacts facts =
        given(invoiced(), paidByCard(PRICE), cancelled(eur(80)))
            .when(this::send)
            .then(INVOICE_UPDATED, PAYMENT_REFUNDED)
            .data(PAYMENT_REFUNDED);
    send();
    assertThat(stripe.refunds).map(Refund::amount).containsExactly(eur(120));
    assertThat(facts.movement().bankReference()).isNull();
  }

  @Test
  void noProviderIsAskedAboutARefundThatGoesByBank() {
    given(invoiced(), paidByCard(PRICE), transfer(ANN, "T1", eur(50))).when(this::send).then();
    assertThat(stripe.listings).isZero();
  }

  @Test
  void aRefundThatTheProviderHasAlreadyIsNotSentAgain() {
    given(invoiced(), paidByCard(PRICE), cancelled(eur(0)));
    Refund.Report made = ledger().refund("enr_1_r1").report("re_1", Refund.Status.SUCCEEDED);
    given(stripe.knows(ProviderReport.of(made)))
        .when(this::send)
        .then(INVOICE_UPDATED, PAYMENT_REFUNDED);
    assertThat(stripe.refunds).isEmpty();
  }

  @Test
  void aRefundWaitsWhileItsProviderIsDown() {
    given(invoiced(), paidByCard(PRICE), cancelled(eur(0)), stripe.goesDown())
        .when(this::send)
        .then();
    assertThat(logged()).contains("refund_waits");
    given(stripe.recovers()).when(this::send).then(INVOICE_UPDATED, PAYMENT_REFUNDED);
  }

  @Test
  void aRefundIsNotSentUnlessTheListingWasAnswered() {
    stripe.duringItsNextCall(() -> stripe.goesDown().duringItsNextCall(stripe::recovers));
    given(invoiced(), paidByCard(PRICE), cancelled(eur(0))).when(this::send).then();
    assertThat(stripe.refunds).isEmpty();
  }

  @Test
  void aRefundWaitsWhileItsProvidersSecretIsEmpty() {
    given(invoiced(), paidByCard(PRICE), cancelled(eur(0)), connected.remove("stripe"))
        .when(this::send)
        .then();
    assertThat(logged()).contains("refund_waits");
  }

  @Test
  void oneProviderThatIsDownHoldsUpNoRefundAtAnother() {
    Payment elsewhere = Payment.of(new PaymentRef("gateway", "g"), Payment.Status.SUCCEEDED, PRICE);
    given(
        invoiced(),
        paidByCard(PRICE),
        reported(ACCOUNT, ProviderReport.of(elsewhere)),
        cancelled(eur(0)),
        gateway.goesDown(),
        send());
    assertThat(invoice().each("refunds", "status")).containsExactly("pending", "succeeded");
  }

  @Test
  void aRefundThatIsDecidedDuringTheListingWaitsForTheNextOne() {
    given(
        invoiced(),
        paidByCard(PRICE),
        refund("a", eur(10)),
        stripe.duringItsNextCall(() -> refund("b", eur(20))),
        send());
    assertThat(stripe.refunds).map(Refund::amount).containsExactly(eur(10));
  }

  @Test
  void aRefundOfMoneyThatWasChargedBackMeanwhileNeverLeaves() {
    given(invoiced(), paidByCard(PRICE), cancelled(eur(0)), chargedBack("first", PRICE), send());
    assertThat(stripe.refunds).isEmpty();
    assertThat(invoice().each("refunds", "status")).containsExactly("cancelled");
    assertThat(ledger().decisions()).isEmpty();
  }

  @Test
  void aRefundThatAChargebackHasCutGoesOutSmallerAndOthersWhole() {
    given(
        invoiced(),
        paidByCard(PRICE),
        happened(paymentOf("spare", PRICE)),
        cancelled(eur(0)),
        chargedBack("first", eur(30)),
        send(),
        send());
    assertThat(stripe.refunds).map(Refund::amount).containsExactly(eur(200), eur(170));
    assertThat(invoice().number("owed.amount")).isZero();
  }

  @Test
  void aRefundThatIsRefusedThoughItFitsWaitsForStaff() {
    given(invoiced(), paidByCard(PRICE), cancelled(eur(0)));
    stripe.duringItsNextCall(() -> stripe.duringItsNextCall(() -> chargedBack("first", eur(1))));
    given().when(this::send).then(INVOICE_UPDATED, REFUND_FAILED);
  }

  private ScriptedProvider chargedBack(String payment, Money amount) {
    return stripe.knows(ProviderReport.of(new Chargeback(card(payment), "dispute", amount, false)));
  }

  private Ledger send() {
    new SendRefunds(providers).handle(platform.transactions(), ACCOUNT);
    return ledger();
  }
}
