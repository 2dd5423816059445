package dev.matricula.reporting;

import dev.matricula.shared.events.EnrollmentFacts;
import dev.matricula.shared.events.EnrollmentStatus;
import dev.matricula.shared.events.InvoiceStatus;
import dev.matricula.shared.events.LedgerFacts;
import dev.matricula.shared.events.LedgerFacts.Balance;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.store.Due;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.value.CohortId;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.value.Lists;
import dev.matricula.shared.work.Work;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The newest word about one enrollment from each context. It names nobody.
 *
 * @param countedIn the generation of the tally that holds this standing's share
 */
public record Standing(
    EnrollmentId id,
    @Nullable Seat seat,
    @Nullable Funds funds,
    List<CohortId> completed,
    List<CohortId> certified,
    @Nullable String countedIn) {
  public static final String HOLDS = "holds";

  public record Seat(
      long version, CohortId cohortId, EnrollmentStatus status, @Nullable Instant payBy) {}

  public record Funds(long version, InvoiceStatus status, List<Balance> balances) {}

  public static final Kind<Standing> KIND =
      Kind.of("standing", Standing.class, standing -> key(standing.id()))
          .dueWhen(
              standing ->
                  standing.seat() == null || standing.seat().payBy() == null
                      ? null
                      : new Due(HOLDS, standing.seat().payBy()));

  static Key key(EnrollmentId id) {
    return new Key("standing#" + id, "standing");
  }

  static Standing of(Work work, EnrollmentId id) {
    return work.find(KIND, key(id))
        .orElse(new Standing(id, null, null, List.of(), List.of(), null));
  }

  /** An equal version is taken too: that is how a restated event repairs a damaged standing. */
  Standing hear(EnrollmentFacts facts, long version) {
    return seat != null && seat.version() > version
        ? this
        : new Standing(
            id,
            new Seat(version, facts.cohort().cohortId(), facts.status(), facts.payBy()),
            funds,
            completed,
            certified,
            countedIn);
  }

  Standing hear(LedgerFacts facts, long version) {
    return funds != null && funds.version() > version
        ? this
        : new Standing(
            id,
            seat,
            new Funds(version, facts.status(), facts.balances()),
            completed,
            certified,
            countedIn);
  }

  Standing complete(CohortId cohort) {
    return new Standing(
        id, seat, funds, Lists.upsert(completed, cohort::equals, cohort), certified, countedIn);
  }

  Standing certify(CohortId cohort) {
    return new Standing(
        id, seat, funds, completed, Lists.upsert(certified, cohort::equals, cohort), countedIn);
  }

  Standing countedIn(String generation) {
    return new Standing(id, seat, funds, completed, certified, generation);
  }

  /** What it adds to its cohort's figures. Money is counted as {@code figure:currency}. */
  Map<String, Long> share() {
    Map<String, Long> share = new TreeMap<>();
    if (seat != null) {
      share.put(Json.word(seat.status()), 1L);
      share.put("completed", completed.contains(seat.cohortId()) ? 1L : 0);
      share.put("certified", certified.contains(seat.cohortId()) ? 1L : 0);
    }
    balances().forEach(sums -> share.putAll(figures(sums)));
    return share;
  }

  public static Map<String, Long> figures(Balance sums) {
    String in = ":" + sums.currency();
    return Map.of(
        "received" + in,
        sums.received(),
        "refunded" + in,
        sums.refunded(),
        "charged_back" + in,
        sums.chargedBack(),
        "owed" + in,
        sums.owed());
  }

  List<Balance> balances() {
    return funds == null ? List.of() : funds.balances();
  }
}
