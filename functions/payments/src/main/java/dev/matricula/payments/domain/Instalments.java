package dev.matricula.payments.domain;

import dev.matricula.contracts.payments.Schedule;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Times;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * An invoice's parts, in the order in which money counts towards them: the first, and then by date.
 *
 * @param graceFrom no grace period begins before this, since the student could not have known
 */
@RecordBuilder
public record Instalments(List<Part> parts, Duration grace, Instant graceFrom)
    implements InstalmentsBuilder.With {
  /** {@code waived} is the share of the amount that is asked for no more. */
  @RecordBuilder
  public record Part(int number, Instant dueAt, Money amount, long waived)
      implements InstalmentsPartBuilder.With {
    long asked() {
      return amount.amount() - waived;
    }
  }

  /** Two surcharges that are heard at once may not be in the order of their dates. */
  static Instalments of(Schedule schedule) {
    Instalments all =
        new Instalments(List.of(), schedule.grace(), Instant.EPOCH).extendedTo(schedule);
    return all.byDate(each -> true);
  }

  static Instalments one(Instant dueAt, Money total) {
    return of(new Schedule(List.of(new Schedule.Part(dueAt, total)), Duration.ZERO));
  }

  /** With the schedule's parts that are not here yet. */
  Instalments extendedTo(Schedule schedule) {
    List<Part> all = new ArrayList<>(parts);
    for (Schedule.Part added : schedule.parts().stream().skip(parts.size()).toList()) {
      all.add(new Part(all.size() + 1, added.dueAt(), added.amount(), 0));
    }
    return new Instalments(List.copyOf(all), schedule.grace(), graceFrom);
  }

  /** Puts those of the later parts that may move behind the rest, in the order of their dates. */
  Instalments byDate(Predicate<Part> moves) {
    Comparator<Part> order =
        Comparator.comparing(
            each -> each.number() > 1 && moves.test(each) ? each.dueAt() : Instant.MIN);
    return withParts(parts.stream().sorted(order).toList());
  }

  public Part part(int number) {
    return parts.stream()
        .filter(each -> each.number() == number)
        .findFirst()
        .orElseThrow(() -> Refusal.notFound("instalment"));
  }

  Instalments replacing(Part part) {
    return withParts(Lists.upsert(parts, each -> each.number() == part.number(), part));
  }

  public long waived() {
    return parts.stream().mapToLong(Part::waived).sum();
  }

  Instant graceEnds(Part part) {
    return Times.later(part.dueAt(), graceFrom).plus(grace);
  }
}
