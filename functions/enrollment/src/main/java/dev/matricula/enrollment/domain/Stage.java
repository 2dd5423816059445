package dev.matricula.enrollment.domain;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.shared.json.StoredAs;
import dev.matricula.shared.kernel.Money;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Where an enrollment stands, with what is known only there. */
public sealed interface Stage {
  @StoredAs("requested")
  record Requested() implements Stage {}

  @StoredAs("waitlisted")
  record Waitlisted(long ticket) implements Stage {}

  /**
   * The seat is theirs until {@code payBy}.
   *
   * @param remindAt absent once the reminder is out
   * @param closing the saga has begun to close the invoice, so only the invoice can move the
   *     deadline
   * @param paidAt when word came that the invoice is paid
   */
  @StoredAs("held")
  record Held(
      Instant since,
      Instant payBy,
      @Nullable Instant remindAt,
      boolean closing,
      @Nullable Instant paidAt)
      implements Stage {
    static Held from(Instant now, Instant payBy) {
      return new Held(now, payBy, now.plus(Duration.between(now, payBy).dividedBy(2)), false, null);
    }

    Held reminded() {
      return new Held(since, payBy, null, closing, paidAt);
    }

    Held paid(Instant now) {
      return new Held(since, payBy, remindAt, closing, requireNonNullElse(paidAt, now));
    }

    Held dueBy(Instant later) {
      return new Held(since, later, remindAt, false, paidAt);
    }

    Held beingClosed() {
      return new Held(since, payBy, remindAt, true, paidAt);
    }
  }

  @StoredAs("confirmed")
  record Confirmed() implements Stage {}

  /** {@code keep} is the part of the price that is not to be refunded. */
  @StoredAs("ended")
  record Ended(EndReason reason, Money keep, boolean revokeCertificate) implements Stage {}
}
