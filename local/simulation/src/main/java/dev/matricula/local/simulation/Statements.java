package dev.matricula.local.simulation;

import dev.matricula.contracts.payments.LedgerSummary.Decision;
import dev.matricula.local.sandbox.StandIn;
import dev.matricula.local.simulation.oracle.Statement;
import dev.matricula.payments.domain.Invoice;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Movements;
import dev.matricula.payments.domain.Payment;
import dev.matricula.shared.json.Json;
import java.util.List;
import java.util.stream.Collectors;

/** Puts a ledger, and the providers' books, into the oracle's plain words. */
final class Statements {
  private Statements() {}

  static Statement of(Ledger ledger) {
    Invoice invoice = ledger.invoice();
    Movements money = ledger.movements();
    return new Statement(
        ledger.id().value(),
        ledger.status(),
        invoice == null ? null : invoice.payBy(),
        invoice != null && invoice.blocked() != null,
        ledger.keptForSeat(),
        money.payments().stream()
            .map(
                each ->
                    new Statement.In(
                        each.ref().provider(),
                        each.ref().id(),
                        each.amount(),
                        each.isOnItsWay() ? "on_its_way" : Json.word(each.status()),
                        money.chargedBack(each.ref())))
            .toList(),
        money.refunds().stream()
            .map(
                each ->
                    new Statement.Out(
                        each.id(),
                        each.payment().provider(),
                        each.payment().id(),
                        each.amount(),
                        Json.word(each.status()),
                        Json.word(each.cause()),
                        each.wasSentByHand()))
            .toList(),
        ledger.decisions().stream()
            .filter(
                each ->
                    each.cause() == Decision.Cause.CHARGEBACK
                        || each.cause() == Decision.Cause.DISPUTE_WON)
            .collect(
                Collectors.toMap(
                    each -> each.amount().currency(), each -> each.amount().amount())));
  }

  static boolean isOnTheBooks(List<StandIn> providers, Statement.In payment) {
    return providers.stream()
        .filter(each -> each.name().equals(payment.provider()))
        .flatMap(each -> each.bank().find(payment.id()).stream())
        .anyMatch(
            charge ->
                charge.amount().equals(payment.amount())
                    && payment.chargedBack() <= charge.disputed()
                    && (charge.status() == Payment.Status.SUCCEEDED
                        || !payment.status().equals("succeeded")));
  }
}
