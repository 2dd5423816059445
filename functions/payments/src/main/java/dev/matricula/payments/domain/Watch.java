package dev.matricula.payments.domain;

import dev.matricula.shared.events.InvoiceStatus;
import dev.matricula.shared.value.Times;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * When to ask the providers about a ledger next, in case a webhook was lost. The gaps double while
 * nothing happens, and asking stops when nothing can happen any more.
 *
 * @param since when something last happened
 */
public record Watch(Instant since, Instant next) {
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

  public static Watch from(Instant now) {
    return new Watch(now, now.plus(SHORTEST));
  }

  /** After a look that a provider did not answer. */
  public Watch soon(Instant now) {
    return new Watch(since, now.plus(SHORTEST));
  }

  public Optional<Watch> afterLook(Ledger ledger, Instant now) {
    Duration quiet = Duration.between(since, now);
    boolean hasMoney = ledger.movements().payments().stream().anyMatch(Payment::isAtAProvider);
    if (ledger.status() != InvoiceStatus.OPEN
        && quiet.compareTo(hasMoney ? DISPUTES_STOP : PAYMENTS_STOP) > 0) {
      return Optional.empty();
    }
    Duration gap = quiet.compareTo(DISPUTES_THIN_OUT) > 0 ? RAREST : Times.shorter(quiet, LONGEST);
    return Optional.of(new Watch(since, now.plus(Times.longer(SHORTEST, gap))));
  }
}
