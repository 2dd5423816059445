package dev.matricula.enrollment.domain;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.shared.json.StoredAs;
import dev.matricula.shared.kernel.Money;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Where a sale stands, with what is known only there. */
public sealed interface Stage {
  EnrollmentStatus status();

  @StoredAs("applied")
  record Applied() implements Stage {
    @Override
    public EnrollmentStatus status() {
      return EnrollmentStatus.APPLIED;
    }
  }

  @StoredAs("requested")
  record Requested() implements Stage {
    @Override
    public EnrollmentStatus status() {
      return EnrollmentStatus.REQUESTED;
    }
  }

  @StoredAs("waitlisted")
  record Waitlisted(long ticket) implements Stage {
    @Override
    public EnrollmentStatus status() {
      return EnrollmentStatus.WAITLISTED;
    }
  }

  /**
   * The seat is theirs until {@code payBy}.
   *
   * @param remindAt absent once the reminder is out
   * @param closing the saga has begun to close the invoice, so only the invoice can move the
   *     deadline
   * @param paidAt when word came that the invoice, or its first part, is paid
   */
  @StoredAs("held")
  @RecordBuilder
  record Held(
      Instant since,
      Instant payBy,
      @Nullable Instant remindAt,
      boolean closing,
      @Nullable Instant paidAt)
      implements Stage, StageHeldBuilder.With {
    static Held from(Instant now, Instant payBy) {
      return new Held(now, payBy, now.plus(Duration.between(now, payBy).dividedBy(2)), false, null);
    }

    @Override
    public EnrollmentStatus status() {
      return EnrollmentStatus.PENDING_PAYMENT;
    }

    Held paid(Instant now) {
      return withPaidAt(requireNonNullElse(paidAt, now));
    }

    Held dueBy(Instant later) {
      return withPayBy(later).withClosing(false);
    }
  }

  /** An attendee of an unpaid order. {@code reopened} if they had been let in. */
  @StoredAs("reserved")
  record Reserved(boolean reopened) implements Stage {
    @Override
    public EnrollmentStatus status() {
      return EnrollmentStatus.PENDING_PAYMENT;
    }
  }

  @StoredAs("confirmed")
  record Confirmed() implements Stage {
    @Override
    public EnrollmentStatus status() {
      return EnrollmentStatus.CONFIRMED;
    }
  }

  /** {@code keep} is the part of the price that is not to be refunded. */
  @StoredAs("ended")
  record Ended(EndReason reason, Money keep, boolean revokeCertificate) implements Stage {
    @Override
    public EnrollmentStatus status() {
      return reason == EndReason.NOT_PAID_IN_TIME
          ? EnrollmentStatus.EXPIRED
          : EnrollmentStatus.CANCELLED;
    }
  }
}
