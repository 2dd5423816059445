package dev.matricula.reporting.operations;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.contracts.payments.LedgerSummary;
import dev.matricula.reporting.projections.EnrollmentSummary;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.unitofwork.UnitOfWork;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Something about an enrollment that staff should look at, listed for as long as that is so. Beyond
 * the amounts, each topic has its own details.
 */
@RecordBuilder
public record Concern(
    Topic topic,
    EnrollmentId enrollmentId,
    Instant since,
    List<Money> amounts,
    @Nullable List<LedgerSummary.Owed> refunds,
    @Nullable List<LedgerSummary.Unmatched> payments,
    @Nullable List<LedgerSummary.Decision> decisions,
    LedgerSummary.@Nullable CheckoutFailure failure)
    implements ConcernBuilder.With {

  public enum Topic {
    REFUND_OWED,
    UNMATCHED,
    DECISION,
    CHECKOUT_FAILURE,
    NAME_NEEDED
  }

  public static final Kind<Concern> KIND =
      Kind.of("concern", Concern.class, concern -> key(concern.topic(), concern.enrollmentId()));

  static Key key(Topic topic, EnrollmentId id) {
    return new Key(partition(topic), id.value());
  }

  static String partition(Topic topic) {
    return "concerns#" + Json.word(topic);
  }

  /** Only a topic that concerns the enrollment, or did, is read and written. */
  public static void review(UnitOfWork work, EnrollmentSummary before, EnrollmentSummary after) {
    for (Topic topic : Topic.values()) {
      Optional<Concern> now = of(topic, after, work.now());
      if (now.isPresent() || of(topic, before, work.now()).isPresent()) {
        Optional<Concern> listed = work.find(KIND, key(topic, after.id()));
        now.ifPresentOrElse(
            concern ->
                work.put(KIND, concern.withSince(listed.map(Concern::since).orElse(work.now()))),
            () -> listed.ifPresent(gone -> work.delete(key(topic, after.id()))));
      }
    }
  }

  private static Optional<Concern> of(Topic topic, EnrollmentSummary enrollment, Instant now) {
    LedgerSummary summary = enrollment.summary();
    Concern bare = new Concern(topic, enrollment.id(), now, List.of(), null, null, null, null);
    return switch (topic) {
      case REFUND_OWED ->
          Optional.of(
                  bare.withRefunds(summary.owed())
                      .withAmounts(
                          summary.owed().isEmpty()
                              ? amounts(enrollment, LedgerFacts.Balance::owed)
                              : LedgerSummary.Owed.sums(summary.owed())))
              .filter(concern -> !concern.amounts.isEmpty());
      case UNMATCHED ->
          Optional.of(
                  bare.withPayments(summary.unmatched())
                      .withAmounts(amounts(enrollment, LedgerFacts.Balance::kept)))
              .filter(
                  concern ->
                      !concern.amounts.isEmpty()
                          && requireNonNull(enrollment.funds()).status()
                              == InvoiceStatus.UNMATCHED);
      case DECISION ->
          Optional.of(bare.withDecisions(summary.decisions()))
              .filter(concern -> !summary.decisions().isEmpty());
      case CHECKOUT_FAILURE ->
          Optional.ofNullable(summary.checkoutFailure()).map(bare::withFailure);
      case NAME_NEEDED -> Optional.of(bare).filter(concern -> enrollment.needsName());
    };
  }

  private static List<Money> amounts(
      EnrollmentSummary enrollment, ToLongFunction<LedgerFacts.Balance> figure) {
    return enrollment.balances().stream()
        .filter(sums -> figure.applyAsLong(sums) > 0)
        .map(sums -> Money.capped(figure.applyAsLong(sums), sums.currency()))
        .toList();
  }
}
