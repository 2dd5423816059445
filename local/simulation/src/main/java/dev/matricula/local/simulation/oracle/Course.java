package dev.matricula.local.simulation.oracle;

import com.google.gson.JsonObject;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** A cohort, as its accepted requests have left it. */
final class Course {
  record Terms(
      int capacity,
      long price,
      Instant startsAt,
      Instant closesAt,
      Instant refundUntil,
      Duration window) {}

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
            Duration.parse(given.get("payment_window").getAsString())));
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
