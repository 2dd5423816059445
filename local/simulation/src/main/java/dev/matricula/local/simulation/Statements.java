package dev.matricula.local.simulation;

import dev.matricula.contracts.payments.LedgerSummary.Decision;
import dev.matricula.local.simulation.oracle.Statement;
import dev.matricula.payments.domain.Invoice;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Movements;
import dev.matricula.shared.json.Json;
import java.util.stream.Collectors;

/** Puts a ledger into the oracle's plain words. */
final class Statements {
  private Statements() {}

  static Statement of(Ledger ledger) {
    Invoice invoice = ledger.invoice();
    Movements money = ledger.movements();
    return new Statement(
        ledger.id().value(),
        ledger.status(),
        invoice == null ? null : invoice.payBy(),
        invoice == null
            ? null
            : new Statement.Bill(
                invoice.total().amount(),
                invoice.parts().parts().size(),
                invoice.order().creditUntil()),
        ledger.nextInstalment().orElse(null),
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
}
