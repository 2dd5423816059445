package dev.matricula.payments.payment;

import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.payments.domain.Corrections;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.PaymentRef;
import dev.matricula.payments.domain.Removal;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Takes a payment out of the ledger that it does not belong in. Doing so twice changes nothing. */
public final class MovePayment {
  /** Proxies differ in how often they decode these, so each may be written as an underscore. */
  private static final String AWKWARD_IN_A_PATH = "[/%?#+]";

  private MovePayment() {}

  public static Ledger voidTransfer(
      UnitOfWork work, Ledger ledger, String paymentId, String reason) {
    Optional<Payment> payment = find(ledger, paymentId, Removal::isVoid);
    if (payment.isEmpty()) {
      return ledger;
    }
    Ledger next = new Corrections(ledger, work.now()).voidTransfer(payment.get(), reason);
    Stream.of(payment.get().ref(), payment.get().ref().canonical())
        .distinct()
        .filter(ref -> PaymentIndex.ledgerOf(work, ref).equals(Optional.of(ledger.id())))
        .forEach(ref -> PaymentIndex.release(work, ref));
    return Ledgers.save(work, next);
  }

  /** Returns the ledger that now has the payment. */
  public static Ledger assign(UnitOfWork work, Ledger from, String paymentId, EnrollmentId to) {
    Optional<Payment> payment = find(from, paymentId, removal -> to.equals(removal.assignedTo()));
    Ledger target = Refusal.naming("enrollment_id", () -> Ledgers.invoiced(work, to));
    if (payment.isEmpty()) {
      return target;
    }
    Ledgers.save(work, new Corrections(from, work.now()).giveUp(payment.get(), to));
    PaymentIndex.file(work, payment.get().ref(), to);
    return Ledgers.save(
        work, new Corrections(target, work.now()).takeOver(payment.get(), from.id()));
  }

  /** Empty if it has been removed in this very way already. */
  private static Optional<Payment> find(
      Ledger ledger, String paymentId, Predicate<Removal> sameWay) {
    Predicate<Payment> meant =
        each ->
            Stream.of(each.ref().id(), each.ref().id().replaceAll(AWKWARD_IN_A_PATH, "_"))
                .anyMatch(
                    id ->
                        new PaymentRef(each.ref().provider(), id)
                            .canonical()
                            .equals(new PaymentRef(each.ref().provider(), paymentId).canonical()));
    // A transfer's reference may equal another provider's id, or be on record in two spellings.
    Optional<Payment> payment =
        ledger.movements().payments().stream()
            .filter(meant)
            .min(
                Comparator.comparing((Payment each) -> !each.ref().id().equals(paymentId))
                    .thenComparing(each -> !each.ref().isBankTransfer()));
    if (payment.isEmpty()
        && ledger.movements().removals().stream()
            .noneMatch(each -> meant.test(each.payment()) && sameWay.test(each))) {
      throw Refusal.notFound("payment");
    }
    return payment;
  }
}
