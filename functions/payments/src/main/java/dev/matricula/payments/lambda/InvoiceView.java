package dev.matricula.payments.lambda;

import dev.matricula.payments.domain.Invoice;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Movements;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.Refund;
import dev.matricula.shared.events.InvoiceStatus;
import dev.matricula.shared.events.LedgerFacts;
import dev.matricula.shared.http.Caller;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.value.Money;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A ledger as callers see it. The sums are in the invoice's currency; {@code balances} has all. */
record InvoiceView(
    EnrollmentId enrollmentId,
    InvoiceStatus status,
    @Nullable Money total,
    Money received,
    Money refunded,
    Money chargedBack,
    @Nullable Instant payBy,
    @Nullable String payUrl,
    List<PaymentView> payments,
    List<RefundView> refunds,
    List<LedgerFacts.Balance> balances) {

  record PaymentView(
      String paymentId, String provider, String status, Money amount, Money chargedBack) {}

  record RefundView(
      String refundId,
      EnrollmentId enrollmentId,
      String paymentId,
      String provider,
      @Nullable String providerRefundId,
      Refund.Status status,
      Money amount,
      LedgerFacts.RefundCause cause,
      @Nullable String reason,
      Instant requestedAt) {
    /** The reason is a note between staff. */
    static RefundView of(Ledger ledger, Refund refund, Caller caller) {
      return new RefundView(
          refund.id(),
          ledger.id(),
          refund.payment().id(),
          refund.payment().provider(),
          refund.providerId(),
          refund.status(),
          refund.amount(),
          refund.cause(),
          caller.isStaff() ? refund.reason() : null,
          refund.requestedAt());
    }
  }

  /** The ledger must have an invoice or a payment, to give it a currency. */
  static InvoiceView of(Ledger ledger, Request request) {
    Invoice invoice = ledger.invoice();
    Movements money = ledger.movements();
    Money unit = invoice != null ? invoice.total() : money.payments().get(0).amount();
    LedgerFacts.Balance sums = money.balance(unit.currency());
    return new InvoiceView(
        ledger.id(),
        ledger.status(),
        invoice == null ? null : invoice.total(),
        unit.withAmount(sums.received()),
        unit.withAmount(sums.refunded()),
        unit.withAmount(sums.chargedBack()),
        invoice == null ? null : invoice.payBy(),
        invoice == null ? null : PayPage.url(request, ledger.id(), invoice),
        money.payments().stream().map(payment -> view(money, payment)).toList(),
        money.refunds().stream()
            .map(refund -> RefundView.of(ledger, refund, request.caller()))
            .toList(),
        money.currencies().stream().map(money::balance).toList());
  }

  private static PaymentView view(Movements money, Payment payment) {
    long taken = money.chargedBack(payment.ref());
    return new PaymentView(
        payment.ref().id(),
        payment.ref().provider(),
        taken > 0 ? "charged_back" : Json.word(payment.status()),
        payment.amount(),
        payment.amount().withAmount(taken));
  }
}
