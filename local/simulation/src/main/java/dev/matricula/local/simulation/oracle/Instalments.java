package dev.matricula.local.simulation.oracle;

import dev.matricula.contracts.payments.Schedule;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * One invoice's parts, in the order in which money pays them. {@code left} is always what is left
 * to pay of the whole invoice.
 */
final class Instalments {
  static final class Part {
    final int number;
    long amount;
    long waived;
    Instant dueAt;

    private Part(int number, long amount, Instant dueAt) {
      this.number = number;
      this.amount = amount;
      this.dueAt = dueAt;
    }
  }

  final Part first = new Part(1, 0, Instant.EPOCH);
  private final List<Part> parts = new ArrayList<>(List.of(first));

  /** The invoice has heard of that total, and of so many of the sale's parts. */
  void hear(Sale sale, Statement.Bill bill, long left) {
    boolean more = parts.size() < bill.parts();
    while (parts.size() < bill.parts()) {
      Schedule.Part agreed = sale.laterParts.get(parts.size() - 1);
      parts.add(new Part(parts.size() + 1, agreed.amount().amount(), agreed.dueAt()));
    }
    first.amount = bill.total() - parts.stream().skip(1).mapToLong(each -> each.amount).sum();
    if (more) {
      sort(left);
    }
  }

  Optional<Part> part(int number) {
    return parts.stream().filter(each -> each.number == number).findFirst();
  }

  int count() {
    return parts.size();
  }

  long waived() {
    return parts.stream().mapToLong(each -> each.waived).sum();
  }

  /** What can be asked for that part and those before it. */
  long upTo(Part part, long left) {
    return Account.payable(lacking(part, left));
  }

  List<Part> unpaid(long left) {
    return parts.stream()
        .filter(each -> each.amount > each.waived && upTo(each, left) > 0)
        .toList();
  }

  /** What a press of Pay asks for: the next part, and any other that is due. */
  long dueBy(Instant now, long left) {
    List<Part> unpaid = unpaid(left);
    return unpaid.stream()
        .filter(each -> each.equals(unpaid.get(0)) || !each.dueAt.isAfter(now))
        .mapToLong(each -> upTo(each, left))
        .max()
        .orElse(left);
  }

  void move(Part part, Instant dueAt, long left) {
    part.dueAt = dueAt;
    if (part.number > 1) {
      sort(left);
    }
  }

  /** Returns how much is asked for no more. */
  long waive(Part part, long left) {
    long rest = Math.min(part.amount - part.waived, lacking(part, left));
    part.waived += rest;
    return rest;
  }

  private long lacking(Part part, long left) {
    long paid = asked(parts) - left;
    return Math.max(0, asked(parts.subList(0, parts.indexOf(part) + 1)) - paid);
  }

  private static long asked(List<Part> some) {
    return some.stream().mapToLong(each -> each.amount - each.waived).sum();
  }

  /** What is paid stays in front, and the rest goes by date. */
  void sort(long left) {
    List<Part> later = new ArrayList<>(unpaid(left));
    later.remove(first);
    later.sort(Comparator.comparing(each -> each.dueAt));
    parts.removeAll(later);
    parts.addAll(later);
  }
}
