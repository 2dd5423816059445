package dev.matricula.reporting.operations;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.payments.LedgerSummary;
import dev.matricula.contracts.payments.LedgerSummary.Owed;
import dev.matricula.reporting.projections.EnrollmentSummary;
import dev.matricula.shared.kernel.Money;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The concerns, as health lists them. */
final class Attention {
  /** {@code status} is that of the most urgent of the refunds. */
  record RefundOwed(
      Concern.Topic topic,
      AccountId enrollmentId,
      Instant since,
      List<Money> amounts,
      Owed.Status status,
      List<Owed> refunds) {
    static RefundOwed of(Concern concern) {
      List<Owed> refunds = requireNonNullElse(concern.refunds(), List.of());
      Owed.Status status =
          refunds.stream()
              .map(Owed::status)
              .min(Comparator.naturalOrder())
              .orElse(Owed.Status.PENDING);
      return new RefundOwed(
          concern.topic(),
          concern.enrollmentId(),
          concern.since(),
          concern.amounts(),
          status,
          refunds);
    }
  }

  record UnmatchedMoney(
      Concern.Topic topic,
      AccountId enrollmentId,
      Instant since,
      List<Money> amounts,
      List<LedgerSummary.Unmatched> payments) {
    static UnmatchedMoney of(Concern concern) {
      List<LedgerSummary.Unmatched> payments = requireNonNullElse(concern.payments(), List.of());
      return new UnmatchedMoney(
          concern.topic(), concern.enrollmentId(), concern.since(), concern.amounts(), payments);
    }
  }

  record Decision(
      AccountId enrollmentId,
      Instant since,
      List<Money> amounts,
      LedgerSummary.Decision.Cause cause) {
    static Stream<Decision> of(Concern concern) {
      AccountId id = concern.enrollmentId();
      return requireNonNull(concern.decisions()).stream()
          .map(each -> new Decision(id, concern.since(), List.of(each.amount()), each.cause()));
    }
  }

  record CheckoutFailure(AccountId enrollmentId, Instant since, String provider, String reason) {
    static CheckoutFailure of(Concern concern) {
      LedgerSummary.CheckoutFailure failure = requireNonNull(concern.failure());
      return new CheckoutFailure(
          concern.enrollmentId(), failure.since(), failure.provider(), failure.reason());
    }
  }

  /** An instalment, or an order on account, whose date has passed. */
  record Overdue(
      AccountId enrollmentId,
      int number,
      Instant dueAt,
      List<Money> amounts,
      @Nullable Instant suspendAt,
      boolean processing) {
    static Stream<Overdue> of(EnrollmentSummary sale, Instant now) {
      return Stream.ofNullable(sale.fundsOrNone().next())
          .filter(next -> !next.dueAt().isAfter(now))
          .map(
              next ->
                  new Overdue(
                      sale.id(),
                      next.number(),
                      next.dueAt(),
                      List.of(next.due()),
                      next.suspendAt(),
                      next.processing()));
    }
  }

  record NameNeeded(AccountId enrollmentId, Instant since) {
    static NameNeeded of(Concern concern) {
      return new NameNeeded(concern.enrollmentId(), concern.since());
    }
  }

  private Attention() {}
}
