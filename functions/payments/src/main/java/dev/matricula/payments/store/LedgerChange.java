package dev.matricula.payments.store;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.payments.domain.Chargeback;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Movements;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.PaymentRef;
import dev.matricula.payments.domain.Refund;
import dev.matricula.shared.events.EventType;
import dev.matricula.shared.events.Events;
import dev.matricula.shared.events.InvoiceStatus;
import dev.matricula.shared.events.LedgerFacts;
import dev.matricula.shared.events.LedgerFacts.Movement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One difference between two states of a ledger, named as its public event.
 *
 * @param booked what the school's book gets, if money moved
 */
record LedgerChange(
    EventType<LedgerFacts> type,
    @Nullable Movement movement,
    @Nullable PaymentRef payment,
    Book.@Nullable Line booked) {

  static List<LedgerChange> between(Ledger before, Ledger after) {
    List<LedgerChange> changes = new ArrayList<>();
    boolean issued = before.invoice() == null && after.invoice() != null;
    if (issued && after.status() != InvoiceStatus.CLOSED) {
      changes.add(of(Events.INVOICE_ISSUED));
    }
    after
        .movements()
        .payments()
        .forEach(payment -> payment(before.movements(), payment).ifPresent(changes::add));
    after
        .movements()
        .chargebacks()
        .forEach(chargeback -> chargeback(before.movements(), chargeback).ifPresent(changes::add));
    if (after.status() != before.status() && after.status() == InvoiceStatus.PAID) {
      changes.add(of(Events.INVOICE_PAID));
    }
    if (after.status() != before.status() && after.status() == InvoiceStatus.CLOSED) {
      changes.add(of(after.uncovered() ? Events.INVOICE_UNCOVERED : Events.INVOICE_CLOSED));
    }
    after
        .movements()
        .refunds()
        .forEach(refund -> refund(before.movements(), refund).ifPresent(changes::add));
    return changes;
  }

  private static LedgerChange of(EventType<LedgerFacts> type) {
    return new LedgerChange(type, null, null, null);
  }

  private static Optional<LedgerChange> payment(Movements before, Payment payment) {
    long more =
        payment.received() - before.payment(payment.ref()).map(Payment::received).orElse(0L);
    return more == 0
        ? Optional.empty()
        : Optional.of(
            new LedgerChange(
                Events.PAYMENT_RECEIVED,
                new Movement(payment.ref().id(), payment.amount().withAmount(more), null),
                payment.ref(),
                new Book.Line(Book.Type.PAYMENT, payment.ref().id())));
  }

  private static Optional<LedgerChange> chargeback(Movements before, Chargeback chargeback) {
    long more =
        chargeback.taken()
            - before.chargebacks().stream()
                .filter(chargeback::isSame)
                .mapToLong(Chargeback::taken)
                .sum();
    return more == 0
        ? Optional.empty()
        : Optional.of(
            new LedgerChange(
                more > 0 ? Events.PAYMENT_CHARGED_BACK : Events.PAYMENT_REINSTATED,
                new Movement(chargeback.id(), chargeback.amount().withAmount(Math.abs(more)), null),
                chargeback.payment(),
                new Book.Line(
                    more > 0 ? Book.Type.CHARGEBACK : Book.Type.CHARGEBACK_REVERSAL,
                    chargeback.id())));
  }

  private static Optional<LedgerChange> refund(Movements before, Refund refund) {
    Optional<Refund> old = before.refund(refund.id());
    if (old.isPresent() && old.get().status() == refund.status()) {
      return Optional.empty();
    }
    EventType<LedgerFacts> type =
        switch (refund.status()) {
          case PENDING, MANUAL -> Events.REFUND_REQUESTED;
          case SUCCEEDED -> Events.PAYMENT_REFUNDED;
          case FAILED -> Events.REFUND_FAILED;
          case CANCELLED -> Events.REFUND_CANCELLED;
        };
    long more = refund.refunded() - old.map(Refund::refunded).orElse(0L);
    Book.Line line =
        more == 0
            ? null
            : new Book.Line(
                more > 0 ? Book.Type.REFUND : Book.Type.REFUND_REVERSAL,
                requireNonNullElse(refund.providerId(), refund.id()));
    return Optional.of(
        new LedgerChange(
            type,
            new Movement(refund.id(), refund.amount(), refund.cause()),
            refund.payment(),
            line));
  }
}
