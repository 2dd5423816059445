package dev.matricula.payments.ledger;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerEvents;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.contracts.payments.LedgerFacts.Movement;
import dev.matricula.payments.domain.Chargeback;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Movements;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.PaymentRef;
import dev.matricula.payments.domain.Refund;
import dev.matricula.payments.domain.Removal;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.outbox.EventType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One difference between two states of a ledger, named as its public event.
 *
 * @param booked what the school's book gets, if money moved
 */
record LedgerChange(
    EventType<LedgerFacts> type, @Nullable Movement movement, Book.@Nullable Line booked) {

  static List<LedgerChange> between(Ledger before, Ledger after) {
    Movements old = before.movements();
    Movements money = after.movements();
    List<LedgerChange> changes = new ArrayList<>();
    boolean issued =
        before.invoice() == null
            && after.invoice() != null
            && after.status() != InvoiceStatus.CLOSED;
    if (issued) {
      changes.add(of(LedgerEvents.INVOICE_ISSUED));
    }
    money.throughUs().payments().forEach(each -> payment(old, each).ifPresent(changes::add));
    money.removals().stream()
        .skip(old.removals().size())
        .forEach(each -> changes.add(removal(each)));
    money.chargebacks().forEach(each -> chargeback(old, each).ifPresent(changes::add));
    boolean moved = after.status() != before.status();
    if (moved && after.status() == InvoiceStatus.PAID) {
      changes.add(of(LedgerEvents.INVOICE_PAID));
    } else if (moved && after.status() == InvoiceStatus.CLOSED) {
      changes.add(
          of(after.uncovered() ? LedgerEvents.INVOICE_UNCOVERED : LedgerEvents.INVOICE_CLOSED));
    } else if (!(issued && money.payments().isEmpty() && !after.isSecured())
        && (!Summaries.of(before).equals(Summaries.of(after)) || rescheduled(before, after))) {
      changes.add(of(LedgerEvents.INVOICE_UPDATED));
    }
    money.refunds().forEach(each -> refund(old, each).ifPresent(changes::add));
    return changes;
  }

  /** The summary names only the next part, and a timeline must show who moved a later one. */
  private static boolean rescheduled(Ledger before, Ledger after) {
    return before.invoice() != null
        && after.invoice() != null
        && !Objects.equals(before.invoice().instalments(), after.invoice().instalments());
  }

  private static LedgerChange of(EventType<LedgerFacts> type) {
    return new LedgerChange(type, null, null);
  }

  private static Optional<LedgerChange> payment(Movements before, Payment payment) {
    long more =
        payment.received() - before.payment(payment.ref()).map(Payment::received).orElse(0L);
    if (more == 0) {
      return Optional.empty();
    }
    Payment added = payment.withAmount(payment.amount().withAmount(more));
    return Optional.of(of(LedgerEvents.PAYMENT_RECEIVED, Book.Type.PAYMENT, added));
  }

  private static LedgerChange removal(Removal removal) {
    return of(
        removal.isVoid() ? LedgerEvents.PAYMENT_VOIDED : LedgerEvents.PAYMENT_REASSIGNED,
        Book.Type.PAYMENT_REVERSAL,
        removal.payment());
  }

  private static LedgerChange of(EventType<LedgerFacts> type, Book.Type booked, Payment payment) {
    PaymentRef ref = payment.ref();
    return new LedgerChange(
        type,
        new Movement(ref.id(), payment.amount()),
        ref.equals(PaymentRef.OUTSIDE)
            ? null
            : new Book.Line(
                booked, payment.amount(), ref.provider(), ref.id(), ref.id(), payment.valueDate()));
  }

  private static Optional<LedgerChange> chargeback(Movements before, Chargeback chargeback) {
    long more =
        chargeback.taken() - before.chargeback(chargeback).map(Chargeback::taken).orElse(0L);
    if (more == 0) {
      return Optional.empty();
    }
    Money amount = chargeback.amount().withAmount(Math.abs(more));
    PaymentRef ref = chargeback.payment();
    Book.Type booked = more > 0 ? Book.Type.CHARGEBACK : Book.Type.CHARGEBACK_REVERSAL;
    return Optional.of(
        new LedgerChange(
            more > 0 ? LedgerEvents.PAYMENT_CHARGED_BACK : LedgerEvents.PAYMENT_REINSTATED,
            new Movement(chargeback.id(), amount),
            new Book.Line(booked, amount, ref.provider(), chargeback.id(), ref.id(), null)));
  }

  private static Optional<LedgerChange> refund(Movements before, Refund refund) {
    Optional<Refund> old = before.refund(refund.id());
    if (old.isPresent() && old.get().status() == refund.status()) {
      return Optional.empty();
    }
    EventType<LedgerFacts> type =
        switch (refund.status()) {
          case PENDING, MANUAL -> LedgerEvents.REFUND_REQUESTED;
          case SUCCEEDED -> LedgerEvents.PAYMENT_REFUNDED;
          case FAILED -> LedgerEvents.REFUND_FAILED;
          case CANCELLED -> LedgerEvents.REFUND_CANCELLED;
        };
    long more = refund.refunded() - old.map(Refund::refunded).orElse(0L);
    String reference =
        requireNonNullElse(
            refund.providerId(), requireNonNullElse(refund.bankReference(), refund.id()));
    Book.Line line =
        more == 0
            ? null
            : new Book.Line(
                more > 0 ? Book.Type.REFUND : Book.Type.REFUND_REVERSAL,
                refund.amount().withAmount(Math.abs(more)),
                refund.provider(),
                reference,
                refund.payment().id(),
                null);
    String transfer =
        refund.wasSentByHand() ? requireNonNullElse(refund.bankReference(), "") : null;
    return Optional.of(
        new LedgerChange(
            type, new Movement(refund.id(), refund.amount(), refund.cause(), transfer), line));
  }
}
