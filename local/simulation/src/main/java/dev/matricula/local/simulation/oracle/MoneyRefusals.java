package dev.matricula.local.simulation.oracle;

import dev.matricula.contracts.payments.InvoiceStatus;
import java.time.Instant;
import java.util.Set;

/** The refusals of what staff do to a ledger. */
final class MoneyRefusals extends Refusals {
  MoneyRefusals(Moment moment) {
    super(moment);
  }

  @Override
  boolean assess() {
    switch (call.routeOfASale()) {
      case "POST /{id}/refunds" -> refund(model.account(call.id()).shown);
      case "POST /{id}/payments" -> recordTransfer(model.account(call.id()).shown);
      case "POST /{id}/payments/{payment_id}/void" -> voidTransfer(model.account(call.id()).shown);
      case "PATCH /{id}/instalments/{number}" -> reschedule(model.account(call.id()));
      case "POST /refunds/{id}/settle", "POST /refunds/{id}/retry" -> remedy();
      default -> {
        return false;
      }
    }
    return true;
  }

  private void reschedule(Account account) {
    Instant payBy = account.shown.payBy();
    Instalments.Part part = account.instalments.part(call.instalment()).orElse(null);
    refuse("not_found", payBy == null || part == null);
    if (payBy == null || part == null) {
      return;
    }
    boolean closed = account.status == InvoiceStatus.CLOSED;
    boolean unpaid = account.instalments.unpaid(account.left()).contains(part);
    boolean repeat =
        call.has("due_at")
            ? call.time("due_at").equals(part.dueAt)
            : part.waived > 0 && !unpaid && !closed;
    if (!repeat) {
      refuse("invoice_not_open", closed);
      refuse("instalment_settled", !unpaid);
      if (call.has("due_at")) {
        Instant dueAt = call.time("due_at");
        refuse("invalid", !dueAt.isAfter(now) || (part.number == 1 && !dueAt.isAfter(payBy)));
      }
    }
  }

  private void refund(Statement money) {
    allow("not_found", money.payBy() == null);
    refuse(
        "refund_exceeds_kept",
        call.body.number("amount.amount") > money.held(call.body.text("amount.currency")));
  }

  private void recordTransfer(Statement money) {
    refuse("not_found", money.payBy() == null);
    String reference = call.body.text("reference").strip();
    for (Statement other : model.statements().toList()) {
      for (Statement.In each : other.payments()) {
        if (each.provider().equals("bank") && each.id().equalsIgnoreCase(reference)) {
          boolean sameAmount = each.amount().amount() == call.body.number("amount.amount");
          refuse("reference_used", !other.id().equals(money.id()) || !sameAmount);
        }
      }
    }
  }

  private void voidTransfer(Statement money) {
    allow("not_found", true);
    String payment = call.path.get(3);
    long refunded =
        money.claims(
            out -> out.payment().equalsIgnoreCase(payment) && out.status().equals("succeeded"));
    refuse("already_refunded", refunded > 0);
  }

  private void remedy() {
    Statement.Out refund =
        model
            .statements()
            .flatMap(each -> each.refund(call.id()).stream())
            .findFirst()
            .orElseThrow();
    if (call.route.endsWith("/retry")) {
      refuse("not_failed", !refund.status().equals("failed"));
    } else {
      refuse("not_settleable", Set.of("pending", "cancelled").contains(refund.status()));
      refuse("already_refunded", refund.status().equals("succeeded") && !refund.byHand());
    }
  }
}
