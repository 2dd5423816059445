package dev.matricula.enrollment.domain;

import dev.matricula.shared.value.EnrollmentId;
import org.jspecify.annotations.Nullable;

/** One line of a cohort's journal. */
public sealed interface SeatChange {
  record Resized(int capacity) implements SeatChange {}

  /** With a ticket if the seat went to the head of the line. */
  record Taken(EnrollmentId enrollmentId, @Nullable Long ticket) implements SeatChange {}

  record Released(EnrollmentId enrollmentId) implements SeatChange {}

  record Queued(EnrollmentId enrollmentId, long ticket) implements SeatChange {}

  record LeftLine(EnrollmentId enrollmentId, long ticket) implements SeatChange {}
}
