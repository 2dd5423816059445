package dev.matricula.enrollment.domain;

import dev.matricula.shared.events.EndReason;
import dev.matricula.shared.value.Money;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Where an enrollment stands, with what is known only there. */
public sealed interface Stage {
  record Requested() implements Stage {}

  record Waitlisted(long ticket) implements Stage {}

  /**
   * The seat is theirs until {@code payBy}.
   *
   * @param remindAt absent once the reminder is out
   * @param closing the saga has begun to close the invoice, so the deadline can no longer move
   * @param paidAt when word came that the invoice is paid
   */
  record Held(
      Instant since,
      Instant payBy,
      @Nullable Instant remindAt,
      boolean closing,
      @Nullable Instant paidAt)
      implements Stage {}

  record Confirmed() implements Stage {}

  /** {@code keep} is how much of the money stays with the school. */
  record Ended(EndReason reason, Money keep) implements Stage {}
}
