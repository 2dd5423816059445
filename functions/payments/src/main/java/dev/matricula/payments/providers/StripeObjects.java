package dev.matricula.payments.providers;

import static java.util.Objects.requireNonNullElse;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.matricula.payments.domain.Chargeback;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.PaymentRef;
import dev.matricula.payments.domain.ProviderReport;
import dev.matricula.payments.domain.Refund;
import dev.matricula.payments.providers.Provider.Notice;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The few fields of Stripe's objects that we read, and what they mean. They have kept their names
 * in every API version, while stripe-java's models read only the version that they were made for.
 */
final class StripeObjects {
  /** Another business on the same account may well begin its own references with "ord_". */
  private static final Pattern OUR_ID = Pattern.compile("enr_.*|ord_[0-9a-f]{32}");

  record Metadata(@Nullable String enrollmentId, @Nullable String reference) {}

  record Envelope(String type, boolean livemode, Data data) {}

  record Data(JsonElement object) {}

  record Listed(List<JsonObject> data, @Nullable Boolean hasMore) {
    ProviderReport report(Class<? extends AboutPayment> type, PaymentRef payment) {
      return data.stream()
          .map(each -> Json.read(each, type).report(payment))
          .reduce(ProviderReport.NONE, ProviderReport::plus);
    }
  }

  /** An object that tells what became of a payment's money. */
  interface AboutPayment {
    @Nullable String paymentIntent();

    ProviderReport report(PaymentRef payment);

    default Optional<Notice> notice(boolean incomplete) {
      return Optional.ofNullable(paymentIntent())
          .map(id -> new PaymentRef(Stripe.NAME, id))
          .map(ref -> new Notice(ref, null, report(ref), incomplete));
    }
  }

  record Customer(@Nullable String name, @Nullable String email) {
    String text() {
      return Stream.of(name, email).filter(Objects::nonNull).collect(Collectors.joining(", "));
    }
  }

  record BalanceTransaction(long amount, @Nullable String currency) {}

  record Session(
      String id,
      @Nullable String status,
      String paymentStatus,
      @Nullable String paymentIntent,
      @Nullable Long amountTotal,
      @Nullable String currency,
      @Nullable String clientReferenceId,
      @Nullable Metadata metadata,
      @Nullable String url,
      @Nullable Long expiresAt,
      @Nullable Customer customerDetails) {

    boolean isOpen() {
      return "open".equals(status);
    }

    /** A delayed method sends its money days after the session is complete. */
    boolean awaitsMoney() {
      return "complete".equals(status) && paymentStatus.equals("unpaid") && paymentIntent != null;
    }

    boolean isSpent() {
      return "expired".equals(status) || paymentStatus.equals("paid");
    }

    Optional<Notice> notice(boolean failed) {
      boolean oursByReference =
          clientReferenceId != null && OUR_ID.matcher(clientReferenceId).matches();
      String enrollment =
          metadata != null && metadata.enrollmentId() != null
              ? metadata.enrollmentId()
              : oursByReference ? clientReferenceId : null;
      if (paymentIntent == null || amountTotal == null || currency == null) {
        return Optional.empty();
      }
      Payment.Status state =
          paymentStatus.equals("paid")
              ? Payment.Status.SUCCEEDED
              : failed || !awaitsMoney() ? Payment.Status.FAILED : Payment.Status.PENDING;
      String payer = customerDetails == null ? null : customerDetails.text();
      return payment(paymentIntent, enrollment, state, amountTotal, currency, payer);
    }
  }

  record Intent(
      String id,
      @Nullable String status,
      @Nullable Long amount,
      @Nullable Long amountReceived,
      String currency,
      @Nullable Metadata metadata) {
    boolean hasFailed() {
      return "requires_payment_method".equals(status) || "canceled".equals(status);
    }

    Optional<Notice> notice(Payment.Status state) {
      Long sum =
          state == Payment.Status.SUCCEEDED && amountReceived != null ? amountReceived : amount;
      String enrollment = metadata == null ? null : metadata.enrollmentId();
      return sum == null ? Optional.empty() : payment(id, enrollment, state, sum, currency, null);
    }
  }

  record RefundObject(
      String id,
      @Nullable String paymentIntent,
      long amount,
      String currency,
      @Nullable String status,
      @Nullable Metadata metadata)
      implements AboutPayment {
    Refund.Status outcome() {
      return switch (requireNonNullElse(status, "pending")) {
        case "succeeded" -> Refund.Status.SUCCEEDED;
        case "failed", "canceled" -> Refund.Status.FAILED;
        default -> Refund.Status.PENDING;
      };
    }

    @Override
    public ProviderReport report(PaymentRef payment) {
      String reference = metadata == null ? null : metadata.reference();
      Money sum = StripeAmounts.money(amount, currency);
      return ProviderReport.of(new Refund.Report(payment, id, reference, sum, outcome()));
    }
  }

  record Dispute(
      String id,
      @Nullable String paymentIntent,
      long amount,
      String currency,
      String status,
      @Nullable List<BalanceTransaction> balanceTransactions)
      implements AboutPayment {

    /**
     * Its balance transactions tell what share of the money has come back. Without any, warnings
     * and prevented disputes have taken nothing. A dispute that is won in part is reversed, and its
     * rest charged back anew.
     */
    @Override
    public ProviderReport report(PaymentRef payment) {
      List<BalanceTransaction> moved = requireNonNullElse(balanceTransactions, List.of());
      long out = moved.stream().mapToLong(each -> Math.max(0, -each.amount())).sum();
      long back = moved.stream().mapToLong(each -> Math.max(0, each.amount())).sum();
      if (out == 0 && !Set.of("needs_response", "under_review", "lost", "won").contains(status)) {
        return ProviderReport.NONE;
      }
      // In the account's own currency, the two differ by the rates of their days.
      boolean won =
          status.equals("won")
              && (back == 0 || moved.stream().noneMatch(each -> currency.equals(each.currency())));
      ProviderReport whole = chargeback(payment, id, amount, won || back > 0);
      if (won || back == 0 || back >= out) {
        return whole;
      }
      long rest = Math.round((double) amount * (out - back) / out);
      return whole.plus(chargeback(payment, id + "-rest", rest, false));
    }

    private ProviderReport chargeback(PaymentRef payment, String name, long sum, boolean reversed) {
      return ProviderReport.of(
          new Chargeback(payment, name, StripeAmounts.money(sum, currency), reversed));
    }
  }

  /** Only older API versions list a charge's refunds in it. */
  record Charge(@Nullable String paymentIntent, @Nullable Listed refunds) implements AboutPayment {
    @Override
    public ProviderReport report(PaymentRef payment) {
      return refunds == null ? ProviderReport.NONE : refunds.report(RefundObject.class, payment);
    }
  }

  private StripeObjects() {}

  static Optional<Notice> notice(Envelope event) {
    JsonElement object = event.data().object();
    return switch (event.type()) {
      case "checkout.session.completed", "checkout.session.async_payment_succeeded" ->
          Json.read(object, Session.class).notice(false);
      case "checkout.session.async_payment_failed" -> Json.read(object, Session.class).notice(true);
      case "payment_intent.succeeded" ->
          Json.read(object, Intent.class).notice(Payment.Status.SUCCEEDED);
      case "payment_intent.processing" ->
          Json.read(object, Intent.class).notice(Payment.Status.PENDING);
      case "payment_intent.payment_failed" ->
          Json.read(object, Intent.class).notice(Payment.Status.FAILED);
      case "refund.created", "refund.updated", "refund.failed", "charge.refund.updated" ->
          Json.read(object, RefundObject.class).notice(false);
      case "charge.refunded" -> Json.read(object, Charge.class).notice(true);
      case "charge.dispute.created",
          "charge.dispute.updated",
          "charge.dispute.closed",
          "charge.dispute.funds_withdrawn",
          "charge.dispute.funds_reinstated" -> {
        Dispute dispute = Json.read(object, Dispute.class);
        yield dispute.notice(dispute.status().equals("prevented"));
      }
      default -> Optional.empty();
    };
  }

  /** A payment that names no enrollment is other business on the school's account. */
  private static Optional<Notice> payment(
      String intent,
      @Nullable String enrollment,
      Payment.Status status,
      long amount,
      String currency,
      @Nullable String payer) {
    PaymentRef ref = new PaymentRef(Stripe.NAME, intent);
    if (enrollment == null) {
      return Optional.empty();
    }
    Payment payment =
        Payment.of(ref, status, StripeAmounts.money(amount, currency)).from(enrollment, payer);
    return Optional.of(new Notice(ref, enrollment, ProviderReport.of(payment), false));
  }
}
