package dev.matricula.payments.domain;

import dev.matricula.shared.events.InvoiceStatus;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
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

  /** Card schemes allow about 120 days for a dispute, and a dispute lasts some weeks. */
  private static final Duration DISPUTES_STOP = Duration.ofDays(200);

  public static Watch from(Instant now) {
    return new Watch(now, now.plus(SHORTEST));
  }

  /** After a look that a provider did not answer. */
  public Watch soon(Instant now) {
    return new Watch(since, now.plus(SHORTEST));
  }

  public Optional<Watch> afterLook(Ledger ledger, Instant now) {
    Duration quiet = Duration.between(since, now);
    boolean hasMoney = !ledger.movements().currencies().isEmpty();
    if (ledger.status() != InvoiceStatus.OPEN
        && quiet.compareTo(hasMoney ? DISPUTES_STOP : PAYMENTS_STOP) > 0) {
      return Optional.empty();
    }
    return Optional.of(
        new Watch(
            since,
            now.plus(
                Collections.max(List.of(SHORTEST, Collections.min(List.of(quiet, LONGEST)))))));
  }
}
