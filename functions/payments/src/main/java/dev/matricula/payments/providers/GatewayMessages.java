package dev.matricula.payments.providers;

import dev.matricula.shared.kernel.Rules;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The gateway protocol's JSON. Amounts are decimal strings in major units. */
public final class GatewayMessages {
  public enum PaymentStatus {
    PENDING,
    AUTHORIZED,
    FAILED,
    SUCCEEDED,
    CHARGED_BACK
  }

  public enum RefundStatus {
    PENDING,
    SUCCEEDED,
    FAILED
  }

  /** The body of a webhook, and an item of a listing. */
  public record PaymentState(
      String paymentId,
      String enrollmentId,
      PaymentStatus status,
      String amount,
      String currency,
      @Nullable String chargedBackAmount,
      @Nullable List<RefundState> refunds,
      @Nullable String payer) {
    public PaymentState {
      Rules.text("payment_id", paymentId, 255);
    }
  }

  public record RefundState(
      String refundId, @Nullable String reference, RefundStatus status, String amount) {
    public RefundState {
      Rules.text("refund_id", refundId, 255);
    }
  }

  public record Payments(List<PaymentState> items) {}

  public record CheckoutOrder(
      String enrollmentId,
      String amount,
      String currency,
      String description,
      String returnUrl,
      Instant expiresAt) {}

  public record CheckoutOpened(String checkoutUrl) {
    public CheckoutOpened {
      Rules.link("checkout_url", checkoutUrl);
    }
  }

  public record RefundOrder(
      String paymentId, String enrollmentId, String reference, String amount, String currency) {}

  private GatewayMessages() {}
}
