package dev.matricula.payments.providers;

import dev.matricula.payments.domain.Invoice;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.News;
import dev.matricula.payments.domain.PaymentRef;
import dev.matricula.payments.domain.Refund;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.value.Money;
import dev.matricula.shared.value.Refusal;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A payment provider. Every call throws {@link Unavailable} when it gets no clear answer. */
public interface Provider {
  /** {@code key} makes a repeat of this very call return the same checkout. */
  record Order(
      EnrollmentId enrollmentId,
      Money amount,
      String description,
      String returnUrl,
      Instant payBy,
      String key) {}

  /** With a checkout if the provider can only be asked about its payments by that. */
  record Opened(String url, Invoice.@Nullable Checkout checkout) {}

  /** A {@code spent} checkout has no more to tell: it was paid, or never will be. */
  record Listing(News news, List<Invoice.Checkout> spent) {}

  /**
   * A webhook about one payment.
   *
   * @param enrollment what it names as its enrollment, which may be anything
   * @param incomplete more has happened than it tells, so the provider should be asked soon
   */
  record Notice(PaymentRef payment, @Nullable String enrollment, News news, boolean incomplete) {}

  String name();

  /** Throws a refusal if the provider will not take this amount or currency. */
  Opened openCheckout(Order order);

  /** All that the provider knows of a ledger's money. */
  Listing list(Ledger ledger);

  /** A refusal comes back as a failed refund. */
  Refund.Report refund(EnrollmentId enrollmentId, Refund refund);

  /** Refuses a bad signature. Empty for a kind of webhook that does not concern us. */
  Optional<Notice> readWebhook(Function<String, Optional<String>> header, String body);

  static Refusal refusedCheckout() {
    return Refusal.conflict(
        "checkout_refused", "The provider cannot take this amount or currency.");
  }

  static Refusal badSignature() {
    return Refusal.unauthenticated("bad_signature", "The signature is missing, wrong or too old.");
  }
}
