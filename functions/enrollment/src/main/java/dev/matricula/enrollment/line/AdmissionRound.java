package dev.matricula.enrollment.line;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.SeatChange;
import dev.matricula.enrollment.domain.Seats;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.enrollment.enrollment.EndEnrollment;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * As much of a line as one transaction can move: first what was given back, then those with a
 * ticket, then new arrivals. Nobody is passed over, so a round stops at the first it cannot serve.
 */
final class AdmissionRound {
  enum Outcome {
    MOVED,
    TOO_EARLY,
    NOTHING_LEFT
  }

  private static final int NOTES = 48;
  private static final int HEAD = 32;

  /** The most that one student takes, with the cohort and its journal entry. */
  private static final int ITEMS_FOR_ONE = 7;

  private final UnitOfWork work;
  private final Cohort cohort;
  private final List<SeatChange> changes = new ArrayList<>();
  private Seats seats;

  AdmissionRound(UnitOfWork work, CohortId id) {
    this.work = work;
    this.cohort = Cohorts.get(work, id);
    this.seats = cohort.seats();
  }

  Outcome run() {
    List<Line.Note> notes = Line.firstNotes(work, cohort.id(), NOTES);
    List<EnrollmentId> arrivals = new ArrayList<>();
    for (Line.Note note : notes) {
      if (note.change() != null) {
        work.delete(Line.NOTE, note);
        record(note.change());
      } else if (!note.at().isAfter(work.now())) {
        // One that is younger than this round may hide an elder that the read just missed.
        arrivals.add(new EnrollmentId(note.account().value()));
      }
    }
    boolean lineCanMove =
        seats.waiting() > 0 && (seats.free() > 0 || cohort.lineEnded(work.now()).isPresent());
    List<Line.Place> head = lineCanMove ? Line.head(work, cohort.id(), HEAD) : List.of();
    List<EnrollmentId> inOrder =
        Stream.concat(head.stream().map(Line.Place::enrollmentId), arrivals.stream())
            .distinct()
            .toList();
    for (Enrollment next : Enrollments.getAll(work, inOrder)) {
      if (next.status().waits() && !(work.hasRoomFor(ITEMS_FOR_ONE) && serve(next))) {
        break;
      }
    }
    Line.fileGaps(work, changes.isEmpty() ? cohort : Cohorts.record(work, cohort, changes));
    work.relyOn(Cohorts.KIND, cohort);
    return work.hasChanges()
        ? Outcome.MOVED
        : notes.isEmpty() && !lineCanMove ? Outcome.NOTHING_LEFT : Outcome.TOO_EARLY;
  }

  /** False if nobody behind this student may be served in this round. */
  private boolean serve(Enrollment next) {
    Long ticket = next.stage() instanceof Stage.Waitlisted listed ? listed.ticket() : null;
    Optional<EndReason> ended = cohort.lineEnded(work.now());
    boolean lateByStaff =
        ticket == null && next.isChosenByStaff() && !cohort.cancelled() && seats.free() > 0;
    if (ended.isPresent() && !lateByStaff) {
      EndEnrollment.handle(work, next, next.cancel(ended.get()));
    } else if (ticket == null ? seats.seatIsThere() : seats.free() > 0) {
      Line.remove(work, next);
      record(new SeatChange.Taken(next.id(), ticket));
      Enrollments.save(work, next.seat(cohort.terms(), work.now()));
    } else if (ticket == null && seats.free() == 0) {
      long issued = seats.issued() + 1;
      Line.remove(work, next);
      work.put(Line.PLACE, new Line.Place(cohort.id(), issued, next.id()));
      record(new SeatChange.Queued(next.id(), issued));
      Enrollments.save(work, next.waitlist(issued));
    } else {
      return false;
    }
    return true;
  }

  private void record(SeatChange change) {
    changes.add(change);
    seats = change.applyTo(seats);
  }
}
