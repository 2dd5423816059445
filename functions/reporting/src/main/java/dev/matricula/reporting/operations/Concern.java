package dev.matricula.reporting.operations;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerFacts.Balance;
import dev.matricula.contracts.payments.LedgerSummary;
import dev.matricula.reporting.projections.EnrollmentSummary;
import dev.matricula.reporting.projections.Funds;
import dev.matricula.shared.json.Format;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.store.Range;
import dev.matricula.shared.unitofwork.UnitOfWork;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something about an enrollment that staff should look at, listed for as long as that is so. Beyond
 * the amounts, each topic has its own details.
 */
@RecordBuilder
public record Concern(
    Topic topic,
    AccountId enrollmentId,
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
      Kind.of("concern", Concern.class, concern -> key(concern.topic(), concern.enrollmentId()))
          .upcast(Format::addsOptionalFields);

  private static Key key(Topic topic, AccountId id) {
    return new Key(partition(topic), id.value());
  }

  static Stream<Concern> listed(UnitOfWork work, Topic topic, int limit) {
    return work.query(KIND, Range.of(partition(topic), limit)).stream();
  }

  private static String partition(Topic topic) {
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
            () -> listed.ifPresent(gone -> work.delete(KIND, gone)));
      }
    }
  }

  private static Optional<Concern> of(Topic topic, EnrollmentSummary enrollment, Instant now) {
    Funds funds = enrollment.fundsOrNone();
    Concern bare =
        ConcernBuilder.builder()
            .topic(topic)
            .enrollmentId(enrollment.id())
            .since(now)
            .amounts(List.of())
            .build();
    return switch (topic) {
      case REFUND_OWED ->
          bare.withRefunds(funds.owed())
              .ifAny(
                  funds.owed().isEmpty()
                      ? amounts(funds, Balance::owed)
                      : LedgerSummary.Owed.sums(funds.owed()));
      case UNMATCHED ->
          funds.status() == InvoiceStatus.UNMATCHED
              ? bare.withPayments(funds.unmatched()).ifAny(amounts(funds, Balance::kept))
              : Optional.empty();
      case DECISION ->
          Optional.of(funds.decisions()).filter(all -> !all.isEmpty()).map(bare::withDecisions);
      case CHECKOUT_FAILURE -> Optional.ofNullable(funds.checkoutFailure()).map(bare::withFailure);
      case NAME_NEEDED -> Optional.of(bare).filter(concern -> enrollment.needsName());
    };
  }

  private Optional<Concern> ifAny(List<Money> money) {
    return money.isEmpty() ? Optional.empty() : Optional.of(withAmounts(money));
  }

  private static List<Money> amounts(Funds funds, ToLongFunction<Balance> figure) {
    return funds.balances().stream()
        .filter(sums -> figure.applyAsLong(sums) > 0)
        .map(sums -> Money.capped(figure.applyAsLong(sums), sums.currency()))
        .toList();
  }
}
