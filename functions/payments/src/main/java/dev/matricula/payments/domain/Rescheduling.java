package dev.matricula.payments.domain;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.shared.kernel.Refusal;
import java.time.Duration;
import java.time.Instant;

/** What staff do to one unpaid instalment. Doing so twice changes nothing. */
public record Rescheduling(Ledger ledger, int number, Instant now) {
  private static final Duration FURTHEST = Duration.ofDays(5 * 366);

  /** The first part holds the seat, so it moves as a deadline does: later, and not far. */
  private static final Duration FURTHEST_DEADLINE = Duration.ofDays(180);

  public Ledger move(Instant dueAt) {
    Dues dues = ledger.dues();
    Instalments.Part part = dues.instalments().part(number);
    if (part.dueAt().equals(dueAt)) {
      return ledger;
    }
    requireUnpaid(dues, part);
    if (!dueAt.isAfter(now) || dueAt.isAfter(now.plus(FURTHEST))) {
      throw Refusal.invalid("due_at", "must be in the future, and within five years");
    }
    if (number > 1) {
      Dues moved = new Dues(dues.instalments().replacing(part.withDueAt(dueAt)), dues.left());
      return ledger.amend(invoice -> invoice.withInstalments(moved.inOrder()));
    }
    Invoice invoice = requireNonNull(ledger.invoice());
    if (!dueAt.isAfter(invoice.payBy())
        || dueAt.isAfter(invoice.order().payBy().plus(FURTHEST_DEADLINE))) {
      throw Refusal.invalid(
          "due_at", "must be after the seat's deadline, and within 180 days of the first one");
    }
    return ledger.withInvoice(invoice.dueBy(dueAt));
  }

  public Ledger waive() {
    Dues dues = ledger.dues();
    Instalments.Part part = dues.instalments().part(number);
    if (part.waived() > 0 && ledger.status() != InvoiceStatus.CLOSED && !dues.isUnpaid(part)) {
      return ledger;
    }
    requireUnpaid(dues, part);
    Instalments rest = dues.waiving(part);
    return ledger
        .withKeep(ledger.keep() - (rest.waived() - dues.instalments().waived()))
        .amend(invoice -> invoice.withInstalments(rest))
        .settled(ledger, now);
  }

  private void requireUnpaid(Dues dues, Instalments.Part part) {
    if (ledger.status() == InvoiceStatus.CLOSED) {
      throw Refusal.conflict(
          "invoice_not_open", "The enrollment has ended, so nothing is to come.");
    }
    if (!dues.isUnpaid(part)) {
      throw Refusal.conflict("instalment_settled", "This instalment has been paid or waived.");
    }
  }
}
