package dev.matricula.local.simulation.oracle;

import com.google.gson.JsonObject;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A cohort, as its accepted requests have left it. */
final class Course {
  record Terms(
      int capacity,
      long price,
      Instant startsAt,
      Instant closesAt,
      Instant refundUntil,
      Duration window,
      NavigableMap<Instant, Long> earlyPrices,
      Map<String, Plan> plans,
      @Nullable Duration withdrawalPeriod,
      boolean byApproval,
      boolean hasTerms,
      boolean asks) {
    long priceAt(Instant now) {
      Map.Entry<Instant, Long> step = earlyPrices.higherEntry(now);
      return step == null ? price : step.getValue();
    }

    /** By the start, yet never in less than half an hour for that reason. */
    Instant payBy(Instant heldAt) {
      Instant byStart = Collections.max(List.of(startsAt, heldAt.plus(Duration.ofMinutes(30))));
      return Collections.min(List.of(heldAt.plus(window), byStart));
    }
  }

  record Plan(String id, int parts, Duration interval, Duration grace) {}

  private record Step(Instant until, Money price) {}

  /** The terms at each revision, from 1. */
  private final List<Terms> history = new ArrayList<>();

  private final JsonObject given = new JsonObject();

  boolean cancelled;

  void change(JsonObject fields) {
    for (String date : List.of("closes_at", "refund_until")) {
      if (given.has(date)
          && given.get(date).equals(given.get("starts_at"))
          && fields.has("starts_at")) {
        given.add(date, fields.get("starts_at"));
      }
    }
    fields.asMap().forEach(given::add);
    history.add(
        new Terms(
            given.get("capacity").getAsInt(),
            given.getAsJsonObject("price").get("amount").getAsLong(),
            Instant.parse(given.get("starts_at").getAsString()),
            Instant.parse(given.get("closes_at").getAsString()),
            Instant.parse(given.get("refund_until").getAsString()),
            Duration.parse(given.get("payment_window").getAsString()),
            new TreeMap<>(
                each("price_steps", Step.class)
                    .collect(Collectors.toMap(Step::until, step -> step.price().amount()))),
            each("plans", Plan.class).collect(Collectors.toMap(Plan::id, plan -> plan)),
            given.has("withdrawal_period")
                ? Duration.parse(given.get("withdrawal_period").getAsString())
                : null,
            given.get("admission").getAsString().equals("approval"),
            given.has("terms_url"),
            given.has("questions")));
  }

  private <T> Stream<T> each(String array, Class<T> type) {
    return Stream.ofNullable(given.getAsJsonArray(array))
        .flatMap(all -> all.asList().stream())
        .map(one -> Json.read(one, type));
  }

  void cancel() {
    cancelled = true;
    history.add(terms());
  }

  Terms terms() {
    return at(history.size());
  }

  Terms at(long revision) {
    return history.get((int) revision - 1);
  }

  /** A deadline from that revision, with every extension since. */
  Instant extended(Instant deadline, long revision) {
    Instant latest = deadline;
    for (long next = revision + 1; next <= history.size(); next++) {
      Instant until = at(next).refundUntil();
      latest = until.isAfter(at(next - 1).refundUntil()) && until.isAfter(latest) ? until : latest;
    }
    return latest;
  }
}
