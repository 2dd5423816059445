package dev.matricula.enrollment.domain;

import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.shared.json.StoredAs;
import org.jspecify.annotations.Nullable;

/** One line of a cohort's journal. */
public sealed interface SeatChange {
  @StoredAs("resized")
  record Resized(int capacity) implements SeatChange {}

  /** With a ticket if the seat went to the head of the line. */
  @StoredAs("taken")
  record Taken(EnrollmentId enrollmentId, @Nullable Long ticket) implements SeatChange {}

  @StoredAs("released")
  record Released(EnrollmentId enrollmentId) implements SeatChange {}

  @StoredAs("queued")
  record Queued(EnrollmentId enrollmentId, long ticket) implements SeatChange {}

  @StoredAs("left_line")
  record LeftLine(EnrollmentId enrollmentId, long ticket) implements SeatChange {}
}
