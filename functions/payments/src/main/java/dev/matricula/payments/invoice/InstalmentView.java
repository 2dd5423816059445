package dev.matricula.payments.invoice;

import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.Payable;
import dev.matricula.payments.domain.Dues;
import dev.matricula.payments.domain.Instalments;
import dev.matricula.payments.domain.Invoice;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.shared.kernel.Money;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** One part of an invoice, as callers and the pay page see it. */
public record InstalmentView(int number, Instant dueAt, Money amount, Status status) {
  /** What was unpaid when the invoice closed counts as waived. */
  public enum Status {
    OPEN,
    PAID,
    OVERDUE,
    WAIVED
  }

  public static List<InstalmentView> of(Ledger ledger, Instant now) {
    Invoice invoice = ledger.invoice();
    if (invoice == null) {
      return List.of();
    }
    Dues dues = ledger.dues();
    // A closed invoice of one payment does not record whether it had been paid.
    long received = ledger.movements().balance(invoice.total().currency()).received();
    boolean neverPaid =
        ledger.status() == InvoiceStatus.CLOSED
            && invoice.instalments() == null
            && !Payable.roundDown(
                    invoice.total().withAmount(Math.max(0, invoice.total().amount() - received)))
                .isZero();
    List<InstalmentView> views = new ArrayList<>();
    for (Instalments.Part part : dues.instalments().parts()) {
      Status status = part.waived() > 0 || neverPaid ? Status.WAIVED : Status.PAID;
      if (dues.isUnpaid(part)) {
        status = ledger.isSecured() && now.isAfter(part.dueAt()) ? Status.OVERDUE : Status.OPEN;
      }
      views.add(new InstalmentView(part.number(), part.dueAt(), part.amount(), status));
    }
    views.sort(Comparator.comparing(InstalmentView::number));
    return views;
  }
}
