package dev.matricula.payments.invoice;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.contracts.payments.LedgerSummary;
import dev.matricula.payments.checkout.PayRoutes;
import dev.matricula.payments.domain.Invoice;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Movements;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.Refund;
import dev.matricula.payments.domain.Removal;
import dev.matricula.shared.auth.Caller;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A ledger as callers see it. The sums are in the invoice's currency; {@code balances} has all. */
record InvoiceView(
    AccountId enrollmentId,
    InvoiceStatus status,
    @Nullable Money total,
    @Nullable Money due,
    boolean processing,
    Money received,
    Money refunded,
    Money chargedBack,
    Money owed,
    @Nullable Instant payBy,
    @Nullable String payUrl,
    List<InstalmentView> instalments,
    List<PaymentView> payments,
    List<RefundView> refunds,
    List<LedgerFacts.Balance> balances,
    List<LedgerSummary.Decision> decisions) {

  record PaymentView(
      String paymentId,
      String provider,
      String status,
      Money amount,
      Money chargedBack,
      @Nullable LocalDate valueDate,
      @Nullable String named,
      @Nullable String payer,
      @Nullable String reason,
      @Nullable AccountId assignedTo) {

    static PaymentView of(Movements money, Payment payment) {
      long taken = money.chargedBack(payment.ref());
      return new PaymentView(
          payment.ref().id(),
          payment.ref().provider(),
          taken > 0 ? "charged_back" : Json.word(payment.status()),
          payment.amount(),
          payment.amount().withAmount(taken),
          payment.valueDate(),
          payment.named(),
          payment.payer(),
          null,
          null);
    }

    static PaymentView of(Removal removal, Caller caller) {
      Payment payment = removal.payment();
      return new PaymentView(
          payment.ref().id(),
          payment.ref().provider(),
          removal.isVoid() ? "voided" : "reassigned",
          payment.amount(),
          payment.amount().withAmount(0),
          payment.valueDate(),
          payment.named(),
          null,
          forStaff(removal.reason(), caller),
          removal.assignedTo());
    }
  }

  record RefundView(
      String refundId,
      AccountId enrollmentId,
      String paymentId,
      String provider,
      @Nullable String providerRefundId,
      @Nullable String reference,
      Refund.Status status,
      Money amount,
      LedgerFacts.RefundCause cause,
      @Nullable String reason,
      Instant requestedAt) {

    static RefundView of(Ledger ledger, Refund refund, Caller caller) {
      return new RefundView(
          refund.id(),
          ledger.id(),
          refund.payment().id(),
          refund.provider(),
          refund.providerId(),
          refund.bankReference(),
          refund.status(),
          refund.amount(),
          refund.cause(),
          forStaff(refund.reason(), caller),
          refund.requestedAt());
    }
  }

  /** Empty for a ledger that has neither an invoice nor any payment, and so nothing to show. */
  static Optional<String> currency(Ledger ledger) {
    Movements money = ledger.movements();
    return Stream.of(
            Stream.ofNullable(ledger.invoice()).map(Invoice::total),
            money.payments().stream().map(Payment::amount),
            money.removals().stream().map(each -> each.payment().amount()))
        .flatMap(amounts -> amounts)
        .map(Money::currency)
        .findFirst();
  }

  static InvoiceView of(Ledger ledger, Request request, Instant now) {
    Invoice invoice = ledger.invoice();
    Movements money = ledger.movements();
    Caller caller = request.caller();
    String currency = currency(ledger).orElseThrow();
    LedgerFacts.Balance sums = money.balance(currency);
    return new InvoiceView(
        ledger.id(),
        ledger.status(),
        invoice == null ? null : invoice.total(),
        ledger.due().orElse(null),
        ledger.isProcessing(),
        Money.capped(sums.received(), currency),
        Money.capped(sums.refunded(), currency),
        Money.capped(sums.chargedBack(), currency),
        Money.capped(sums.owed(), currency),
        invoice == null ? null : invoice.deadline(),
        invoice == null ? null : PayRoutes.url(request, ledger),
        InstalmentView.of(ledger, now),
        Stream.concat(
                money.removals().stream().map(each -> PaymentView.of(each, caller)),
                money.payments().stream().map(each -> PaymentView.of(money, each)))
            .toList(),
        money.refunds().stream().map(refund -> RefundView.of(ledger, refund, caller)).toList(),
        money.balances(),
        caller.isStaff() ? ledger.decisions() : List.of());
  }

  /** A reason is a note between staff. */
  private static @Nullable String forStaff(@Nullable String reason, Caller caller) {
    return caller.isStaff() ? reason : null;
  }
}
