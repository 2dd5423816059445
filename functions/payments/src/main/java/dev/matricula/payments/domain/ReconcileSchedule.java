package dev.matricula.payments.domain;

import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.shared.kernel.Times;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * When to ask the providers about a ledger next, in case a webhook was lost. The gaps double while
 * nothing happens, and asking stops when nothing can happen any more.
 *
 * @param since when something last happened
 */
public record ReconcileSchedule(Instant since, Instant next) {
  private static final Duration SHORTEST = Duration.ofMinutes(2);
  private static final Duration LONGEST = Duration.ofDays(7);

  /** The slowest bank debit settles within this. */
  private static final Duration PAYMENTS_STOP = Duration.ofDays(35);

  /**
   * Card schemes count the time for a dispute from the course's date, up to 540 days from paying.
   */
  private static final Duration DISPUTES_STOP = Duration.ofDays(560);

  private static final Duration DISPUTES_THIN_OUT = Duration.ofDays(130);
  private static final Duration RAREST = Duration.ofDays(30);

  public static ReconcileSchedule from(Instant now) {
    return new ReconcileSchedule(now, now.plus(SHORTEST));
  }

  /** After a look that a provider did not answer. */
  public ReconcileSchedule soon(Instant now) {
    return new ReconcileSchedule(since, now.plus(SHORTEST));
  }

  public Optional<ReconcileSchedule> afterLook(Ledger ledger, Instant now) {
    Duration quiet = Duration.between(since, now);
    boolean hasMoney = ledger.movements().payments().stream().anyMatch(Payment::isAtAProvider);
    if (ledger.status() != InvoiceStatus.OPEN
        && quiet.compareTo(hasMoney ? DISPUTES_STOP : PAYMENTS_STOP) > 0) {
      return Optional.empty();
    }
    Duration gap = quiet.compareTo(DISPUTES_THIN_OUT) > 0 ? RAREST : Times.shorter(quiet, LONGEST);
    return Optional.of(new ReconcileSchedule(since, now.plus(Times.longer(SHORTEST, gap))));
  }
}
