package dev.matricula.payments.domain;

import dev.matricula.shared.events.LedgerFacts.RefundCause;
import dev.matricula.shared.value.Money;
import dev.matricula.shared.value.Refusal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Money on its way back. It is stored as pending before the provider is called. It succeeds or
 * fails, and may fail even after it has succeeded. A failed one is still owed: it waits for staff,
 * and is cancelled only if that money has left in another way.
 *
 * @param attempt 0 if it was made at the provider; staff's retries count up from 1
 * @param providerId known once the provider has accepted this attempt
 */
public record Refund(
    String id,
    PaymentRef payment,
    Money amount,
    RefundCause cause,
    @Nullable String reason,
    Instant requestedAt,
    Status status,
    int attempt,
    @Nullable String providerId) {
  public enum Status {
    MANUAL,
    PENDING,
    SUCCEEDED,
    FAILED,
    CANCELLED
  }

  /** What a provider says about a refund. {@code reference} is ours, if we asked for it. */
  public record Report(
      PaymentRef payment,
      @Nullable String providerId,
      @Nullable String reference,
      Money amount,
      Status status) {}

  /** The idempotency key of this attempt, and the name by which the provider reports it. */
  public String reference() {
    return id + "-" + attempt;
  }

  /** What the provider answered when it was asked for this attempt. */
  public Report report(@Nullable String theirId, Status outcome) {
    return new Report(payment, theirId, reference(), amount, outcome);
  }

  public boolean awaitsSending() {
    return status == Status.PENDING && providerId == null;
  }

  public boolean isOwed() {
    return status != Status.SUCCEEDED && status != Status.CANCELLED;
  }

  public long refunded() {
    return status == Status.SUCCEEDED ? amount.amount() : 0;
  }

  Refund merge(Report report) {
    return with(
        report.status().compareTo(status) > 0 ? report.status() : status,
        attempt,
        providerId == null ? report.providerId() : providerId);
  }

  /** A new attempt, which late reports of the old one do not touch. */
  Refund retry() {
    if (status != Status.FAILED) {
      throw Refusal.conflict("not_failed", "Only a failed refund can be retried.");
    }
    return with(Status.PENDING, attempt + 1, null);
  }

  Refund settle() {
    if (status == Status.PENDING || status == Status.CANCELLED) {
      throw Refusal.conflict(
          "not_settleable", "Only a manual or failed refund can be settled by hand.");
    }
    return status == Status.SUCCEEDED ? this : with(Status.SUCCEEDED, attempt + 1, null);
  }

  Refund cancel() {
    return with(Status.CANCELLED, attempt, providerId);
  }

  private Refund with(Status next, int nextAttempt, @Nullable String nextProviderId) {
    return new Refund(
        id, payment, amount, cause, reason, requestedAt, next, nextAttempt, nextProviderId);
  }
}
