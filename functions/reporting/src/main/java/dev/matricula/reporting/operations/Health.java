package dev.matricula.reporting.operations;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.operations.OutboxLag;
import dev.matricula.contracts.payments.LedgerSummary.Owed.Status;
import dev.matricula.reporting.operations.Concern.Topic;
import dev.matricula.reporting.projections.EnrollmentSummary;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What needs an operator. Each list stops at {@link #LIMIT}, so that asking stays cheap on a bad
 * day.
 *
 * @param outboxLagSeconds by the last sweep; if that is overdue, the time since it reported
 */
public record Health(
    String status,
    @Nullable Long outboxLagSeconds,
    @Nullable Instant outboxMeasuredAt,
    Map<String, Long> deadLetters,
    List<StuckSaga> stuckSagas,
    List<Attention.RefundOwed> refundsOwed,
    List<Attention.UnmatchedMoney> unmatchedMoney,
    List<Attention.Decision> decisions,
    List<Attention.CheckoutFailure> checkoutFailures,
    List<Attention.NameNeeded> namesNeeded,
    List<Attention.Overdue> overdue) {
  private static final int LIMIT = 500;
  private static final Duration LATE = Duration.ofMinutes(5);
  private static final Duration REFUND_OVERDUE = Duration.ofDays(3);

  public record StuckSaga(AccountId enrollmentId, Instant payBy) {}

  public record Measure(long lagSeconds, Instant at) {}

  private static final Key MEASURE_KEY = new Key("outbox", "measure");
  public static final Kind<Measure> MEASURE =
      Kind.of("outbox_measure", Measure.class, measure -> MEASURE_KEY);

  static Health read(UnitOfWork work) {
    Optional<Measure> measure = work.find(MEASURE, MEASURE_KEY);
    Optional<Long> lag =
        measure.map(
            last ->
                last.at().plus(LATE).isBefore(work.now())
                    ? Duration.between(last.at(), work.now()).toSeconds()
                    : last.lagSeconds());
    Map<String, Long> dead =
        DeadLetters.first(work, LIMIT).stream()
            .collect(
                Collectors.groupingBy(DeadLetter::queueName, TreeMap::new, Collectors.counting()));
    List<StuckSaga> stuck =
        EnrollmentSummary.heldUntil(work, work.now().minus(LATE), LIMIT).stream()
            .flatMap(each -> each.payBy().map(payBy -> new StuckSaga(each.id(), payBy)).stream())
            .toList();
    List<Attention.RefundOwed> owed =
        Concern.listed(work, Topic.REFUND_OWED, LIMIT).map(Attention.RefundOwed::of).toList();
    List<Attention.UnmatchedMoney> unmatched =
        Concern.listed(work, Topic.UNMATCHED, LIMIT).map(Attention.UnmatchedMoney::of).toList();
    List<Attention.Decision> decisions =
        Concern.listed(work, Topic.DECISION, LIMIT).flatMap(Attention.Decision::of).toList();
    List<Attention.CheckoutFailure> failures =
        Concern.listed(work, Topic.CHECKOUT_FAILURE, LIMIT)
            .map(Attention.CheckoutFailure::of)
            .toList();
    List<Attention.NameNeeded> names =
        Concern.listed(work, Topic.NAME_NEEDED, LIMIT).map(Attention.NameNeeded::of).toList();
    List<Attention.Overdue> late =
        EnrollmentSummary.owingSince(work, work.now(), LIMIT).stream()
            .flatMap(each -> Attention.Overdue.of(each, work.now()))
            .toList();
    boolean well =
        lag.orElse(0L) < LATE.toSeconds()
            && dead.isEmpty()
            && Stream.of(stuck, unmatched, decisions, failures, names, late).allMatch(List::isEmpty)
            && owed.stream().allMatch(each -> each.status() == Status.PENDING)
            && overdueRefunds(owed, work.now()) == 0;
    return new Health(
        well ? "ok" : "attention",
        lag.orElse(null),
        measure.map(Measure::at).orElse(null),
        dead,
        stuck,
        owed,
        unmatched,
        decisions,
        failures,
        names,
        late);
  }

  /** Each sweep's measure also logs the figures that the alarms read. */
  public static void measured(Transactions transactions, OutboxLag lag, Instant at) {
    transactions.run(
        work -> {
          if (work.find(MEASURE, MEASURE_KEY).filter(last -> last.at().isAfter(at)).isEmpty()) {
            work.put(MEASURE, new Measure(lag.seconds(), at));
          }
        });
    Health health = transactions.call(Health::read);
    List<Attention.RefundOwed> owed = health.refundsOwed();
    long failed = owed.stream().filter(each -> each.status() == Status.FAILED).count();
    long dead = health.deadLetters().values().stream().mapToLong(Long::longValue).sum();
    transactions.log(
        "INFO",
        "health",
        Map.ofEntries(
            Map.entry("dead_letters", dead),
            Map.entry("stuck_sagas", health.stuckSagas().size()),
            Map.entry("overdue_refunds", overdueRefunds(owed, transactions.platform().now())),
            Map.entry("unmatched_money", health.unmatchedMoney().size()),
            Map.entry("money_for_staff", health.decisions().size() + failed),
            Map.entry("checkout_failures", health.checkoutFailures().size())));
  }

  private static long overdueRefunds(List<Attention.RefundOwed> owed, Instant now) {
    return owed.stream().filter(each -> each.since().plus(REFUND_OVERDUE).isBefore(now)).count();
  }
}
