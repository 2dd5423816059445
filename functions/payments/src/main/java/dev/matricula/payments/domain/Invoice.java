package dev.matricula.payments.domain;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.payments.InvoiceOrder;
import dev.matricula.contracts.payments.LedgerSummary.CheckoutFailure;
import dev.matricula.contracts.payments.Payable;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.kernel.Times;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a student is asked to pay, and by when. The deadline only moves later: when staff say so,
 * and by itself for a student who is not to blame that it has passed.
 *
 * @param secret the unguessable part of the pay link
 * @param checkouts those that were opened and may have been paid, or may yet be
 * @param unseen those of the checkouts that their provider does not know under its present key
 * @param blocked the last press of Pay led to no checkout
 * @param debitAwaitedSince the first deadline that was put off for a payment on its way
 * @param debitFailed the student has had their one chance to make up for such a payment
 * @param corrected takes the place of the order's owners once the student has been corrected or
 *     transferred
 * @param instalments takes the place of the order's schedule; absent for one payment
 */
@RecordBuilder
public record Invoice(
    InvoiceOrder order,
    Instant payBy,
    String secret,
    List<Checkout> checkouts,
    List<Checkout> unseen,
    @Nullable Blocked blocked,
    @Nullable Instant debitAwaitedSince,
    @Nullable Boolean debitFailed,
    @Nullable Owners corrected,
    @Nullable Instalments instalments)
    implements InvoiceBuilder.With {

  /** Each is asked about before the invoice closes, so their number is bounded. */
  private static final int CHECKOUT_LIMIT = 20;

  private static final Duration LONGEST_GRACE = Duration.ofDays(1);
  private static final Duration TIME_AT_CHECKOUT = Duration.ofMinutes(30);

  public record Checkout(String provider, String id) {}

  /** {@code returnUrl} lets the checkout be tried again without the student. */
  public record Blocked(CheckoutFailure failure, String returnUrl) {}

  /** Who may see the invoice, as of that version of the enrollment. */
  public record Owners(List<PersonKey> keys, long version) {}

  static Invoice of(InvoiceOrder order, String secret) {
    return InvoiceBuilder.builder()
        .order(order.withoutSchedule())
        .instalments(order.schedule() == null ? null : Instalments.of(order.schedule()))
        .payBy(order.payBy())
        .secret(secret)
        .checkouts(List.of())
        .unseen(List.of())
        .build();
  }

  public Money total() {
    return order.total();
  }

  /** One payment is a schedule of one part. The first part's date follows the deadline. */
  public Instalments parts() {
    if (instalments == null) {
      return Instalments.one(deadline(), total());
    }
    return payBy.equals(order.payBy())
        ? instalments
        : instalments.replacing(instalments.part(1).withDueAt(payBy));
  }

  public boolean isOnAccount() {
    return order.creditUntil() != null;
  }

  public Instant deadline() {
    return requireNonNullElse(order.creditUntil(), payBy);
  }

  public List<Checkout> checkoutsAt(String provider) {
    return Lists.without(checkouts, each -> !each.provider().equals(provider));
  }

  public boolean hasRoomAt(String provider) {
    return checkoutsAt(provider).size() < CHECKOUT_LIMIT;
  }

  public List<PersonKey> owners() {
    return corrected == null ? order.owners() : corrected.keys();
  }

  /** Whose it is and what it is for, unless a later version of the sale has said so. */
  public Invoice knownAs(List<PersonKey> keys, String title, long version) {
    return corrected != null && corrected.version() > version
        ? this
        : withCorrected(new Owners(keys, version)).withOrder(order.withCohortTitle(title));
  }

  public Invoice dueBy(Instant later) {
    return withPayBy(Times.later(payBy, later));
  }

  public Invoice opened(Checkout checkout) {
    return withCheckouts(Lists.upsert(checkouts, checkout::equals, checkout));
  }

  /** What one provider has said of its checkouts. */
  public Invoice heard(String provider, List<Checkout> spent, List<Checkout> unknown) {
    return withCheckouts(Lists.without(checkouts, spent::contains))
        .withUnseen(
            Stream.concat(
                    unseen.stream().filter(each -> !each.provider().equals(provider)),
                    unknown.stream().filter(checkouts::contains))
                .sorted(Comparator.comparing(Checkout::id))
                .toList());
  }

  Invoice withoutUnseen() {
    return withCheckouts(Lists.without(checkouts, unseen::contains)).withUnseen(List.of());
  }

  /** The first failure stands, so that pressing again writes nothing. */
  public Invoice couldNotPay(CheckoutFailure failure, String returnUrl) {
    return blocked != null ? this : withBlocked(new Blocked(failure, returnUrl));
  }

  /** Whoever was kept out has time to finish the checkout that has now opened. */
  public Invoice reachedCheckout(Instant now) {
    return blocked == null
        ? this
        : withBlocked(null).dueBy(now.plus(Times.shorter(grace(), TIME_AT_CHECKOUT)));
  }

  Invoice graceFrom(Instant now) {
    return instalments == null ? this : withInstalments(instalments.withGraceFrom(now));
  }

  /** A fair chance to pay, from now. */
  public Invoice anotherChance(Instant now) {
    return withBlocked(null).dueBy(now.plus(grace()));
  }

  /** The steps double up to a day, so that a short window brings no flood of mail. */
  public Invoice putOff(Instant waitingSince, Instant now) {
    Duration waited = Times.shorter(Duration.between(waitingSince, now), LONGEST_GRACE);
    return dueBy(now.plus(Times.longer(grace(), waited)));
  }

  /** Empty once the debit has had its time. */
  Optional<Invoice> awaitingDebit(Instant now) {
    Instant since = requireNonNullElse(debitAwaitedSince, payBy);
    Instant limit = since.plus(Payable.LONGEST_DEBIT);
    return now.isBefore(limit)
        ? Optional.of(
            withDebitAwaitedSince(since).dueBy(Times.earlier(putOff(since, now).payBy, limit)))
        : Optional.empty();
  }

  /** A student who has waited for a debit in vain has not been told any deadline since. */
  Optional<Invoice> afterFailedDebit(Instant now) {
    return debitAwaitedSince == null || debitFailed != null
        ? Optional.empty()
        : Optional.of(withDebitFailed(true).anotherChance(now));
  }

  private Duration grace() {
    return Times.shorter(requireNonNullElse(order.window(), LONGEST_GRACE), LONGEST_GRACE);
  }
}
