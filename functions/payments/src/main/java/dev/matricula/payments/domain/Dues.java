package dev.matricula.payments.domain;

import dev.matricula.contracts.payments.Payable;
import dev.matricula.payments.domain.Instalments.Part;
import dev.matricula.shared.kernel.Money;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * Which parts of an invoice are paid. Money is not earmarked: what is left to pay is laid on the
 * last parts, so paying early, late or in odd amounts needs no rule of its own.
 */
public record Dues(Instalments instalments, Money left) {
  /** What is left to pay of this part and of those before it. */
  public Money through(Part part) {
    return Payable.roundDown(left.withAmount(exactlyThrough(part)));
  }

  public boolean isUnpaid(Part part) {
    return part.asked() > 0 && !through(part).isZero();
  }

  public Optional<Part> next() {
    return unpaid().stream().findFirst();
  }

  Money ofTheFirst() {
    return through(instalments.parts().get(0));
  }

  /** The next part, with any other that is due by then. */
  Money by(Instant now) {
    return unpaid().stream()
        .reduce((last, each) -> each.dueAt().isAfter(now) ? last : each)
        .map(this::through)
        .orElse(Payable.roundDown(left));
  }

  /** Whatever has been paid of the part stays paid. */
  Instalments waiving(Part part) {
    return instalments.replacing(waived(part));
  }

  Instalments waivingAll() {
    return instalments.withParts(
        instalments.parts().stream().map(each -> isUnpaid(each) ? waived(each) : each).toList());
  }

  /** Puts the later parts that are unpaid in the order of their dates. */
  Instalments inOrder() {
    return instalments.byDate(this::isUnpaid);
  }

  private Part waived(Part part) {
    return part.withWaived(part.waived() + Math.min(part.asked(), exactlyThrough(part)));
  }

  private List<Part> unpaid() {
    return instalments.parts().stream().filter(this::isUnpaid).toList();
  }

  private long exactlyThrough(Part part) {
    List<Part> parts = instalments.parts();
    long later = parts.stream().skip(parts.indexOf(part) + 1L).mapToLong(Part::asked).sum();
    return Math.max(0, left.amount() - later);
  }
}
