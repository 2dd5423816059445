package dev.matricula.reporting.projections;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.contracts.payments.LedgerFacts.Balance;
import dev.matricula.contracts.payments.LedgerSummary;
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
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The newest word about one enrollment from each context. It names no student.
 *
 * @param unnamed the cohorts whose certificate has had to wait for a name
 * @param countedIn the generation of the tally that holds this standing's share
 */
@RecordBuilder
public record EnrollmentSummary(
    EnrollmentId id,
    @Nullable Seat seat,
    @Nullable Funds funds,
    List<CohortId> completed,
    List<CohortId> certified,
    @Nullable List<CohortId> unnamed,
    @Nullable String countedIn)
    implements EnrollmentSummaryBuilder.With {

  public static final String HOLDS = "holds";

  /** Figures of money that was paid outside begin with this. */
  public static final String OUTSIDE = "outside_";

  /** {@code paidOutside} is the price, if it was. */
  public record Seat(
      long version,
      CohortId cohortId,
      EnrollmentStatus status,
      @Nullable Instant payBy,
      @Nullable Money paidOutside,
      @Nullable Boolean erased) {}

  public record Funds(
      long version,
      InvoiceStatus status,
      List<Balance> balances,
      @Nullable LedgerSummary summary) {}

  public static final Kind<EnrollmentSummary> KIND =
      Kind.of("standing", EnrollmentSummary.class, enrollment -> key(enrollment.id()))
          .dueWhen(
              enrollment ->
                  enrollment.seat() == null || enrollment.seat().payBy() == null
                      ? null
                      : new Due(HOLDS, enrollment.seat().payBy()));

  static Key key(EnrollmentId id) {
    return new Key("standing#" + id, "standing");
  }

  static EnrollmentSummary of(UnitOfWork work, EnrollmentId id) {
    return work.find(KIND, key(id))
        .orElse(new EnrollmentSummary(id, null, null, List.of(), List.of(), null, null));
  }

  /** An equal version is taken too: that is how a restated event repairs a damaged standing. */
  EnrollmentSummary hear(EnrollmentFacts facts, long version) {
    return seat != null && seat.version() > version
        ? this
        : withSeat(
            new Seat(
                version,
                facts.cohort().cohortId(),
                facts.status(),
                facts.payBy(),
                facts.isPaidOutside() ? facts.price() : null,
                facts.student() == null));
  }

  EnrollmentSummary hear(LedgerFacts facts, long version) {
    return funds != null && funds.version() > version
        ? this
        : withFunds(new Funds(version, facts.status(), facts.balances(), facts.summary()));
  }

  EnrollmentSummary complete(CohortId cohort) {
    return withCompleted(Lists.upsert(completed, cohort::equals, cohort));
  }

  EnrollmentSummary certify(CohortId cohort) {
    return withCertified(Lists.upsert(certified, cohort::equals, cohort));
  }

  EnrollmentSummary awaitName(CohortId cohort) {
    return withUnnamed(
        Lists.upsert(requireNonNullElse(unnamed, List.of()), cohort::equals, cohort));
  }

  public boolean needsName() {
    return unnamed != null
        && !certified.containsAll(unnamed)
        && (seat == null || !Boolean.TRUE.equals(seat.erased()));
  }

  /** What it adds to its cohort's figures. Money is counted as {@code figure:currency}. */
  Map<String, Long> share() {
    Map<String, Long> share = new TreeMap<>();
    if (seat != null) {
      share.put(Json.word(seat.status()), 1L);
      share.put("completed", completed.contains(seat.cohortId()) ? 1L : 0);
      share.put("certified", certified.contains(seat.cohortId()) ? 1L : 0);
      Money paid = seat.paidOutside();
      if (paid != null) {
        share.putAll(
            figures(
                OUTSIDE,
                requireNonNullElse(
                    summary().outside(), Balance.of(paid.currency(), paid.amount(), 0, 0, 0))));
      }
    }
    balances().forEach(sums -> share.putAll(figures("", sums)));
    return share;
  }

  public static Map<String, Long> figures(String prefix, Balance sums) {
    String in = ":" + sums.currency();
    return Map.of(
        prefix + "received" + in,
        sums.received(),
        prefix + "refunded" + in,
        sums.refunded(),
        prefix + "charged_back" + in,
        sums.chargedBack(),
        prefix + "owed" + in,
        sums.owed());
  }

  public List<Balance> balances() {
    return funds == null ? List.of() : funds.balances();
  }

  public LedgerSummary summary() {
    return funds == null
        ? LedgerSummary.NONE
        : requireNonNullElse(funds.summary(), LedgerSummary.NONE);
  }
}
