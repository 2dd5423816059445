package dev.matricula.payments.domain;

import dev.matricula.contracts.payments.LedgerFacts.RefundCause;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Money on its way back. It is stored as pending before the provider is called. It succeeds or
 * fails, and may fail even after it has succeeded. A failed one is still owed: it waits for staff,
 * and shrinks only by what leaves in another way.
 *
 * @param attempt 0 if it was made at the provider; staff's retries count up from 1
 * @param providerId known once the provider has accepted this attempt
 * @param bankReference of the transfer by which staff sent it
 */
@RecordBuilder
public record Refund(
    String id,
    PaymentRef payment,
    Money amount,
    RefundCause cause,
    @Nullable String reason,
    Instant requestedAt,
    Status status,
    int attempt,
    @Nullable String providerId,
    @Nullable String bankReference)
    implements RefundBuilder.With {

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

  static Refund decided(
      String id,
      PaymentRef payment,
      Money amount,
      RefundCause cause,
      @Nullable String reason,
      Instant now) {
    return RefundBuilder.builder()
        .id(id)
        .payment(payment)
        .amount(amount)
        .cause(cause)
        .reason(reason)
        .requestedAt(now)
        .status(payment.goesBackByHand() ? Status.MANUAL : Status.PENDING)
        .attempt(1)
        .build();
  }

  static Refund madeAtProvider(String id, Report report, Instant now) {
    return decided(id, report.payment(), report.amount(), RefundCause.PROVIDER, null, now)
        .withStatus(report.status())
        .withAttempt(0)
        .withProviderId(report.providerId());
  }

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

  public boolean awaitsStaff() {
    return status == Status.FAILED || status == Status.MANUAL;
  }

  public boolean isOwed() {
    return status == Status.PENDING || awaitsStaff();
  }

  public boolean wasSentByHand() {
    return status == Status.SUCCEEDED && providerId == null;
  }

  /** The way by which the money goes back. */
  public String provider() {
    return wasSentByHand() || status == Status.MANUAL ? PaymentRef.BANK : payment.provider();
  }

  public long refunded() {
    return status == Status.SUCCEEDED ? amount.amount() : 0;
  }

  /** What it takes out of its payment, now or later. */
  long claimed() {
    return status == Status.CANCELLED ? 0 : amount.amount();
  }

  /** The first word that the provider has this attempt stands, even if we had given it up. */
  Refund merge(Report report) {
    if (providerId == null
        && report.providerId() != null
        && !(status == Status.CANCELLED && report.status() == Status.FAILED)) {
      return withProviderId(report.providerId())
          .withStatus(report.status())
          .withAmount(report.status() == Status.FAILED ? amount : report.amount());
    }
    boolean overtaken = report.providerId() == null && providerId != null;
    return overtaken || report.status().compareTo(status) <= 0 ? this : withStatus(report.status());
  }

  /** A new attempt, which late reports of the old one do not touch. */
  Refund retry() {
    if (status != Status.FAILED) {
      throw Refusal.conflict("not_failed", "Only a failed refund can be retried.");
    }
    return nextAttempt(Status.PENDING);
  }

  Refund settle(@Nullable String transfer) {
    if (awaitsStaff()) {
      return nextAttempt(Status.SUCCEEDED).withBankReference(transfer);
    }
    if (status != Status.SUCCEEDED) {
      throw Refusal.conflict(
          "not_settleable", "Only a manual or failed refund can be settled by hand.");
    }
    if (!wasSentByHand()) {
      throw Refusal.conflict(
          "already_refunded", "The provider has paid this refund. Do not send it again.");
    }
    if (transfer != null && !transfer.equals(bankReference)) {
      throw Refusal.conflict(
              "already_refunded", "This refund was settled before, and not under this reference.")
          .with("field", "reference");
    }
    return this;
  }

  /** So much of it is owed no more. */
  Refund less(long part) {
    return part >= amount.amount()
        ? withStatus(Status.CANCELLED)
        : withAmount(amount.withAmount(amount.amount() - part));
  }

  Refund cancelledIfOf(PaymentRef removed) {
    return payment.equals(removed) ? withStatus(Status.CANCELLED) : this;
  }

  private Refund nextAttempt(Status next) {
    return withStatus(next).withAttempt(attempt + 1).withProviderId(null);
  }
}
