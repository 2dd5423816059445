package dev.matricula.enrollment.cohort;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.matricula.contracts.enrollment.CohortFacts;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.domain.Offer;
import dev.matricula.enrollment.domain.SeatChange;
import dev.matricula.enrollment.domain.Terms;
import dev.matricula.shared.json.Format;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.outbox.EventType;
import dev.matricula.shared.store.Due;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.store.Range;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A cohort's snapshot, its journal, and the list of all cohorts. */
public final class Cohorts {
  private static final String DUE_INDEX = "lines";
  private static final String LISTED = "cohorts";
  private static final String UNLISTED = "unlisted_cohorts";

  public record JournalEntry(
      CohortId cohortId, long number, Instant at, List<SeatChange> changes) {}

  /** Unlisted cohorts have a list of their own, so that no page's cursor gives one away. */
  public record Listing(CohortId cohortId, boolean listed) {
    static Listing of(Cohort cohort) {
      return new Listing(cohort.id(), cohort.terms().offer().listed());
    }
  }

  /** Taken by a new cohort, so that of two whose ids differ only in case, one fails. */
  public record Spelling(CohortId cohortId) {}

  public static final Kind<Cohort> KIND =
      Kind.of("cohort", Cohort.class, cohort -> key(cohort.id()))
          .dueWhen(Cohorts::due)
          .upcast(Cohorts::countTheLine)
          .upcast(cohort -> cohort.getAsJsonObject("terms").add("offer", Json.tree(Offer.PLAIN)));
  public static final Kind<JournalEntry> JOURNAL =
      Kind.of(
              "journal_entry",
              JournalEntry.class,
              entry -> new Key("journal#" + entry.cohortId(), Key.sortable(entry.number())))
          .upcast(Format::addsOptionalFields);
  public static final Kind<Listing> LISTING =
      Kind.of(
              "cohort_listing",
              Listing.class,
              listing -> new Key(listing.listed() ? LISTED : UNLISTED, listing.cohortId().value()))
          .upcast(listing -> listing.addProperty("listed", true));
  public static final Kind<Spelling> SPELLING =
      Kind.of(
          "cohort_spelling",
          Spelling.class,
          each ->
              new Key("cohort#" + each.cohortId().value().toLowerCase(Locale.ROOT), "spelling"));
  static final Range ALL = Range.of(List.of(LISTED, UNLISTED), Integer.MAX_VALUE);
  static final Range PUBLIC = Range.of(LISTED, Integer.MAX_VALUE);

  private Cohorts() {}

  public static Key key(CohortId id) {
    return new Key("cohort#" + id, "cohort");
  }

  static Optional<Cohort> find(UnitOfWork work, CohortId id) {
    return work.find(KIND, key(id));
  }

  public static List<Cohort> getAll(UnitOfWork work, Stream<CohortId> ids) {
    return work.findAll(KIND, ids.distinct().map(Cohorts::key).toList());
  }

  public static Cohort get(UnitOfWork work, CohortId id) {
    return find(work, id).orElseThrow(() -> Refusal.notFound("cohort"));
  }

  public static Stream<CohortId> withOverdueLines(UnitOfWork work, Instant since, int limit) {
    return work.due(KIND, new Due(DUE_INDEX, since), limit).stream().map(Cohort::id);
  }

  /** The list is asked, and not the spellings, which cohorts of release 1.0.0 lack. */
  static void takeId(UnitOfWork work, CohortId id) {
    for (Listing other : work.query(LISTING, ALL)) {
      if (other.cohortId().value().equalsIgnoreCase(id.value()) && !other.cohortId().equals(id)) {
        throw Refusal.conflict(
                "cohort_id_taken",
                "The cohort " + other.cohortId() + " differs from this id only in case.")
            .with("field", "id");
      }
    }
    work.put(SPELLING, new Spelling(id));
  }

  static void list(UnitOfWork work, Optional<Cohort> before, Cohort cohort) {
    Optional<Listing> old = before.map(Listing::of);
    if (!old.equals(Optional.of(Listing.of(cohort)))) {
      old.ifPresent(gone -> work.delete(LISTING, gone));
      work.put(LISTING, Listing.of(cohort));
    }
  }

  /** The only way in which seats change: the entry and its fold commit together. */
  public static Cohort record(UnitOfWork work, Cohort cohort, List<SeatChange> changes) {
    Cohort next = cohort.record(changes);
    work.put(JOURNAL, new JournalEntry(cohort.id(), next.entries(), work.now(), changes));
    work.put(KIND, next);
    return next;
  }

  public static void publish(UnitOfWork work, EventType<CohortFacts> type, Cohort cohort) {
    work.publish(type, cohort.id().value(), cohort.revision(), facts(cohort));
  }

  public static CohortFacts facts(Cohort cohort) {
    Terms terms = cohort.terms();
    return new CohortFacts(
        cohort.id(),
        cohort.revision(),
        terms.title(),
        terms.capacity(),
        terms.startsAt(),
        terms.closesAt(),
        terms.timeZone(),
        terms.externalId(),
        terms.classroomUrl(),
        cohort.cancelled(),
        terms.paymentWindow());
  }

  /** A line must move when there is a seat or no cohort any more, and else at closing time. */
  private static @Nullable Due due(Cohort cohort) {
    boolean now = cohort.cancelled() || cohort.seats().free() > 0;
    return cohort.seats().waiting() == 0
        ? null
        : new Due(DUE_INDEX, now ? Instant.EPOCH : cohort.terms().closesAt());
  }

  /**
   * Format 2 counts those who wait. Its refund deadline is the one that earlier students were
   * given.
   */
  private static void countTheLine(JsonObject cohort) {
    JsonObject seats = cohort.getAsJsonObject("seats");
    long behindTheHead = seats.get("issued").getAsLong() - seats.get("served").getAsLong();
    seats.addProperty("waiting", behindTheHead - seats.getAsJsonArray("left").size());
    JsonElement until = cohort.getAsJsonObject("terms").get("refund_until");
    cohort.add("extensions", Json.tree(List.of(Map.of("revision", 1, "until", until))));
  }
}
