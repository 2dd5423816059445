package dev.matricula.enrollment.domain;

import dev.matricula.contracts.enrollment.CohortChange;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Rules;
import dev.matricula.shared.kernel.Times;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What staff say about a cohort. */
public record Terms(
    String title,
    int capacity,
    Money price,
    Instant startsAt,
    @Nullable Instant opensAt,
    Instant closesAt,
    Instant refundUntil,
    Duration paymentWindow,
    ZoneId timeZone,
    @Nullable String externalId,
    @Nullable String classroomUrl,
    Offer offer) {
  /** Well inside the year that a saga may run. */
  public static final Duration LONGEST_WINDOW = Duration.ofDays(180);

  private static final Duration TIME_TO_PAY = Duration.ofMinutes(30);

  public Terms {
    Rules.text("title", title, 200);
    Rules.range("capacity", capacity, 0, 100_000);
    Rules.text("external_id", externalId, 200);
    Rules.link("classroom_url", classroomUrl);
    Rules.duration("payment_window", paymentWindow, LONGEST_WINDOW);
    if (offer.endsAt() != null && !offer.endsAt().isAfter(startsAt)) {
      throw Refusal.invalid("ends_at", "must be after starts_at");
    }
    if (offer.priceSteps().stream().anyMatch(step -> !step.price().sameCurrency(price))) {
      throw Refusal.invalid("price_steps.price", "must be in the currency of the price");
    }
    if (opensAt != null && !opensAt.isBefore(closesAt)) {
      throw Refusal.invalid("opens_at", "must be before closes_at, which defaults to starts_at");
    }
  }

  /** The first early price that has not passed, and after them the usual one. */
  public Money priceAt(Instant now) {
    return offer.stepAt(now).map(Offer.PriceStep::price).orElse(price);
  }

  /** A seat is due by the start, yet its student always has some time to pay. */
  public Instant payBy(Instant heldAt) {
    return Times.earlier(
        heldAt.plus(paymentWindow()), Times.later(startsAt, heldAt.plus(TIME_TO_PAY)));
  }

  public List<CohortChange> changesSince(Terms old) {
    return Stream.of(CohortChange.values())
        .filter(
            change ->
                switch (change) {
                  case STARTS_AT -> !startsAt.equals(old.startsAt);
                  case CLASSROOM_URL -> !Objects.equals(classroomUrl, old.classroomUrl);
                  case EXTERNAL_ID -> !Objects.equals(externalId, old.externalId);
                })
        .toList();
  }
}
