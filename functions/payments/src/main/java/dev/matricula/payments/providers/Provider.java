package dev.matricula.payments.providers;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.payments.domain.Invoice;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.PaymentRef;
import dev.matricula.payments.domain.ProviderReport;
import dev.matricula.payments.domain.Refund;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Rules;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A payment provider. Every call throws {@link Unavailable} when it gets no clear answer. */
public interface Provider {
  /** {@code key} makes a repeat of this very call return the same checkout. */
  record Order(
      AccountId enrollmentId,
      Money amount,
      String description,
      String returnUrl,
      Instant payBy,
      String key) {}

  /** With a checkout if the provider can only be asked about its payments by that. */
  record Opened(String url, Money amount, Instant expiresAt, Invoice.@Nullable Checkout checkout) {}

  /**
   * What a provider knows of a ledger.
   *
   * @param spent the checkouts that have no more to tell: they were paid, or never will be
   * @param unseen the checkouts that the provider does not know under its present key
   */
  record Listing(
      ProviderReport report,
      List<Opened> open,
      List<Invoice.Checkout> spent,
      List<Invoice.Checkout> unseen) {}

  /**
   * The provider has said no. Its words are for staff: they may quote anything, so they are not
   * logged.
   */
  final class Refused extends RuntimeException {
    private static final int REASON_LIMIT = 300;

    public Refused(String reason) {
      super(Rules.cut(reason.replaceAll("\\p{Cntrl}+", " "), REASON_LIMIT), null, false, false);
    }
  }

  /**
   * A webhook about one payment.
   *
   * @param enrollment what it names as its enrollment, which may be anything
   * @param incomplete more has happened than it tells, so the provider should be asked soon
   */
  record Notice(
      PaymentRef payment, @Nullable String enrollment, ProviderReport report, boolean incomplete) {}

  String name();

  /** As much of the amount as one payment can be. */
  default Money atOnce(Money due) {
    return due;
  }

  /**
   * Empty if the amount is too little for the provider.
   *
   * @throws Refused if it says no for any other reason
   */
  Optional<Opened> openCheckout(Order order);

  /** Makes sure that one of the checkouts that its listing shows as open takes no more money. */
  default void expire(Opened open) {}

  /** All that the provider knows of a ledger's money. */
  Listing list(Ledger ledger);

  /** A refusal comes back as a failed refund. */
  Refund.Report refund(String enrollmentId, Refund refund);

  /** Refuses a bad signature. Empty for a kind of webhook that does not concern us. */
  Optional<Notice> readWebhook(Function<String, Optional<String>> header, String body);

  static Refusal badSignature() {
    return Refusal.unauthenticated("bad_signature", "The signature is missing, wrong or too old.");
  }
}
