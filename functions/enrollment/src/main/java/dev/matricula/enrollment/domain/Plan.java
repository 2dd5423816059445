package dev.matricula.enrollment.domain;

import dev.matricula.contracts.payments.Payable;
import dev.matricula.contracts.payments.Schedule;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Rules;
import dev.matricula.shared.kernel.Times;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.IntStream;

/** A way to pay a price in parts. It costs nothing extra. */
public record Plan(String id, int parts, Duration interval, Duration grace) {
  public static final Duration USUAL_GRACE = Duration.ofDays(7);

  public Plan {
    Rules.id("id", id);
    Rules.range("parts", parts, 2, 12);
    Rules.duration("interval", interval, Duration.ofDays(366));
    Rules.duration("grace", grace, Terms.LONGEST_WINDOW);
  }

  /** The first part takes what does not divide. Its date is at most one interval away. */
  Schedule schedule(Money price, Instant now, Instant payBy) {
    Money each = share(price);
    Money first = price.withAmount(price.amount() - each.amount() * (parts - 1));
    Instant start = Times.earlier(payBy, now.plus(interval));
    return new Schedule(
        IntStream.range(0, parts)
            .mapToObj(
                index ->
                    new Schedule.Part(
                        start.plus(interval.multipliedBy(index)), index == 0 ? first : each))
            .toList(),
        grace);
  }

  Plan requireFitFor(Money price) {
    if (!price.isZero() && share(price).isZero()) {
      throw Refusal.conflict(
              "plan_not_applicable", "The price is too small to be paid in " + parts + " parts.")
          .with("field", "plan");
    }
    return this;
  }

  private Money share(Money price) {
    return Payable.roundDown(price.withAmount(price.amount() / parts));
  }
}
