package dev.matricula.reporting.projections;

import static java.util.Objects.requireNonNullElse;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.enrollment.OrderFacts;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.contracts.payments.LedgerFacts.Balance;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.store.Due;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.unitofwork.UnitOfWork;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The newest word about one enrollment or order from each context. It names no student.
 *
 * @param unnamed the cohorts whose certificate has had to wait for a name
 * @param countedIn the generation of the tally that holds its share
 */
@RecordBuilder
public record EnrollmentSummary(
    AccountId id,
    @Nullable Seat seat,
    @Nullable Funds funds,
    List<CohortId> completed,
    List<CohortId> certified,
    List<CohortId> unnamed,
    @Nullable String countedIn)
    implements EnrollmentSummaryBuilder.With {

  private static final String HOLDS = "holds";
  private static final String INSTALMENTS = "instalments";

  /** Figures that begin with this count the seats of orders, less those that attendees sit in. */
  public static final String ORDERED = "ordered_";

  /** Figures of money that was paid outside begin with this. */
  public static final String OUTSIDE = "outside_";

  /**
   * An order's status is that of its seats.
   *
   * @param paidOutside the price, if it was
   * @param ordered the seats of an order, or -1 for an attendee, whose seat the order counts
   */
  public record Seat(
      long version,
      CohortId cohortId,
      EnrollmentStatus status,
      @Nullable Instant payBy,
      @Nullable Money paidOutside,
      boolean erased,
      int ordered) {}

  public static final Kind<EnrollmentSummary> KIND =
      Kind.of("standing", EnrollmentSummary.class, enrollment -> key(enrollment.id()))
          .dueWhen(EnrollmentSummary::due)
          .upcast(EnrollmentSummary::keepOnlyItsOwn)
          .upcast(EnrollmentSummary::countOrders);

  static Key key(AccountId id) {
    return new Key("standing#" + id, "standing");
  }

  static EnrollmentSummary of(UnitOfWork work, AccountId id) {
    return work.find(KIND, key(id))
        .orElse(new EnrollmentSummary(id, null, null, List.of(), List.of(), List.of(), null));
  }

  /**
   * Those whose seat was to be paid for by that time. The index may still list one that has been.
   */
  public static List<EnrollmentSummary> heldUntil(UnitOfWork work, Instant time, int limit) {
    return work.due(KIND, new Due(HOLDS, time), limit);
  }

  /** Those whose next instalment was due by that time. */
  public static List<EnrollmentSummary> owingSince(UnitOfWork work, Instant time, int limit) {
    return work.due(KIND, new Due(INSTALMENTS, time), limit);
  }

  EnrollmentSummary hear(EnrollmentFacts facts, long version) {
    Money outside = facts.isPaidOutside() ? facts.invoice(Instant.EPOCH).firstPart() : null;
    return hear(
        new Seat(
            version,
            facts.cohort().cohortId(),
            facts.status(),
            facts.payBy(),
            outside,
            facts.student() == null,
            facts.orderId() == null ? 0 : -1));
  }

  EnrollmentSummary hear(OrderFacts facts, long version) {
    EnrollmentStatus status = facts.status().ofItsSeats();
    Instant payBy = status == EnrollmentStatus.PENDING_PAYMENT ? facts.payBy() : null;
    return hear(
        new Seat(
            version,
            facts.cohort().cohortId(),
            status,
            payBy,
            null,
            facts.buyer() == null,
            facts.seats()));
  }

  /** An equal version is taken too: that is how a restated event repairs a damaged summary. */
  private EnrollmentSummary hear(Seat heard) {
    return seat != null && seat.version() > heard.version() ? this : withSeat(heard);
  }

  EnrollmentSummary hear(LedgerFacts facts, long version) {
    return funds != null && funds.version() > version ? this : withFunds(Funds.of(facts, version));
  }

  EnrollmentSummary complete(CohortId cohort) {
    return withCompleted(Lists.upsert(completed, cohort::equals, cohort));
  }

  EnrollmentSummary certify(CohortId cohort) {
    return withCertified(Lists.upsert(certified, cohort::equals, cohort));
  }

  EnrollmentSummary awaitName(CohortId cohort) {
    return withUnnamed(Lists.upsert(unnamed, cohort::equals, cohort));
  }

  public boolean needsName() {
    return !certified.containsAll(unnamed) && (seat == null || !seat.erased());
  }

  public Optional<Instant> payBy() {
    return Optional.ofNullable(seat).map(Seat::payBy);
  }

  public Funds fundsOrNone() {
    return requireNonNullElse(funds, Funds.NONE);
  }

  /** What it adds to its cohort's figures. Money is counted as {@code figure:currency}. */
  Map<String, Long> share() {
    Map<String, Long> share = new TreeMap<>();
    if (seat != null) {
      share.put(Json.word(seat.status()), id.isOrder() ? 0L : 1L);
      if (seat.ordered() != 0 && seat.status().holdsSeat()) {
        share.put(ORDERED + Json.word(seat.status()), (long) seat.ordered());
      }
      share.put("completed", completed.contains(seat.cohortId()) ? 1L : 0);
      share.put("certified", certified.contains(seat.cohortId()) ? 1L : 0);
      Money paid = seat.paidOutside();
      if (paid != null) {
        Balance price = Balance.of(paid.currency(), paid.amount(), 0, 0, 0);
        share.putAll(figures(OUTSIDE, requireNonNullElse(fundsOrNone().outside(), price)));
      }
    }
    fundsOrNone().balances().forEach(sums -> share.putAll(figures("", sums)));
    return share;
  }

  public static Map<String, Long> figures(String prefix, Balance sums) {
    String in = ":" + sums.currency();
    return Map.ofEntries(
        Map.entry(prefix + "received" + in, sums.received()),
        Map.entry(prefix + "refunded" + in, sums.refunded()),
        Map.entry(prefix + "charged_back" + in, sums.chargedBack()),
        Map.entry(prefix + "owed" + in, sums.owed()));
  }

  private @Nullable Due due() {
    NextInstalment next = fundsOrNone().next();
    return payBy()
        .map(at -> new Due(HOLDS, at))
        .orElse(next == null ? null : new Due(INSTALMENTS, next.dueAt()));
  }

  private static void countOrders(JsonObject enrollment) {
    if (enrollment.get("seat") instanceof JsonObject seat) {
      seat.addProperty("ordered", 0);
    }
  }

  /** Format 1 held the ledger's whole summary. What release 1.0.0 wrote lacks the later fields. */
  private static void keepOnlyItsOwn(JsonObject enrollment) {
    enrollment.asMap().putIfAbsent("unnamed", new JsonArray());
    if (enrollment.get("seat") instanceof JsonObject seat) {
      seat.asMap().putIfAbsent("erased", new JsonPrimitive(false));
    }
    if (enrollment.get("funds") instanceof JsonObject funds) {
      List.of("owed", "decisions", "unmatched").forEach(name -> funds.add(name, new JsonArray()));
      if (funds.remove("summary") instanceof JsonObject summary) {
        summary.asMap().forEach(funds::add);
      }
      List.of("pay_by", "due", "processing", "kept", "reopenings").forEach(funds::remove);
    }
  }
}
