package dev.matricula.enrollment.line;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Gaps;
import dev.matricula.enrollment.domain.SeatChange;
import dev.matricula.enrollment.domain.Seats;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.shared.json.Format;
import dev.matricula.shared.json.StoredAs;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.store.Due;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.store.Range;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A cohort's line. Whoever joins it or gives something back leaves a note, an item of their own, so
 * that they never meet on the cohort. Admission reads the notes, and gives those who must wait a
 * place under their ticket.
 */
public final class Line {
  private static final String NOTES = "notes";
  private static final String ARRIVAL = "b#";

  /** Without a change, someone has arrived. Changes sort first, so freed seats are seen first. */
  public record Note(
      CohortId cohortId,
      @StoredAs("enrollment_id") AccountId account,
      Instant at,
      long revision,
      @Nullable SeatChange change) {}

  public record Place(CohortId cohortId, long ticket, EnrollmentId enrollmentId) {}

  public static final Kind<Note> NOTE =
      Kind.of("line_note", Note.class, Line::key)
          .dueWhen(note -> new Due(Shards.of(NOTES, note.account()), note.at()))
          .upcast(Format::addsOptionalFields);
  public static final Kind<Place> PLACE =
      Kind.of(
          "line_place",
          Place.class,
          place -> new Key("line#" + place.cohortId(), Key.sortable(place.ticket())));

  public static final Kind<Gaps> GAPS =
      Kind.of("line_gaps", Gaps.class, gaps -> key(gaps.cohortId(), gaps.stretch()));

  /** So many tickets of those who have left stay in the cohort's item. */
  private static final int GAPS_IN_COHORT = 16;

  private Line() {}

  public static void join(UnitOfWork work, Enrollment enrollment) {
    work.put(NOTE, arrival(enrollment));
  }

  public static void report(UnitOfWork work, Booking booking, SeatChange change) {
    work.put(
        NOTE,
        new Note(booking.cohortId(), booking.account(), work.now(), booking.revision(), change));
  }

  /** Removes the note or the place of someone who waits. */
  public static void remove(UnitOfWork work, Enrollment waiting) {
    work.delete(
        waiting.stage() instanceof Stage.Waitlisted listed
            ? PLACE.key().apply(new Place(waiting.cohortId(), listed.ticket(), waiting.id()))
            : key(arrival(waiting)));
  }

  /** Gives the position of each ticket, after one read at most. */
  public static LongUnaryOperator positions(UnitOfWork work, Cohort cohort) {
    Seats seats = cohort.seats();
    List<Key> keys =
        !seats.hasFiledGaps()
            ? List.of()
            : LongStream.rangeClosed(Gaps.stretchOf(seats.served()), Gaps.stretchOf(seats.issued()))
                .mapToObj(stretch -> key(cohort.id(), stretch))
                .toList();
    List<Long> filed =
        work.findAll(GAPS, keys).stream().flatMap(gaps -> gaps.tickets().stream()).toList();
    // The cohort is read after the enrollment, and may already have seated its ticket.
    return ticket -> Math.max(1, seats.position(ticket, filed));
  }

  /** Moves the tickets of those who have left out of the cohort's item, as far as there is room. */
  static void fileGaps(UnitOfWork work, Cohort cohort) {
    List<Long> left = new ArrayList<>(cohort.seats().left());
    while (left.size() > GAPS_IN_COHORT && work.hasRoomFor(2)) {
      long stretch = Gaps.stretchOf(left.get(0));
      List<Long> some = Lists.without(left, ticket -> Gaps.stretchOf(ticket) != stretch);
      Gaps none = new Gaps(cohort.id(), stretch, List.of());
      work.put(GAPS, work.find(GAPS, key(cohort.id(), stretch)).orElse(none).plus(some));
      left.subList(0, some.size()).clear();
      work.put(Cohorts.KIND, cohort.withSeats(cohort.seats().withLeft(List.copyOf(left))));
    }
  }

  public static boolean hasSeatForNewcomer(UnitOfWork work, Cohort cohort) {
    return cohort.seats().seatIsThere()
        && work.query(NOTE, notes(cohort.id(), 1).startingWith(ARRIVAL)).isEmpty();
  }

  public static List<Note> firstNotes(UnitOfWork work, CohortId id, int limit) {
    return work.query(NOTE, notes(id, limit));
  }

  static List<Place> head(UnitOfWork work, CohortId id, int limit) {
    return work.query(PLACE, Range.of("line#" + id, limit));
  }

  /** The cohorts of the notes that have lain since then. */
  public static Stream<CohortId> unreadSince(UnitOfWork work, Instant then, int limit) {
    return Shards.all(NOTES).stream()
        .flatMap(dueIndex -> work.due(NOTE, new Due(dueIndex, then), limit).stream())
        .map(Note::cohortId);
  }

  private static Range notes(CohortId id, int limit) {
    return Range.of(Shards.all(NOTES + "#" + id), limit);
  }

  private static Note arrival(Enrollment enrollment) {
    return new Note(enrollment.cohortId(), enrollment.account(), enrollment.arrivedAt(), 0, null);
  }

  private static Key key(Note note) {
    String sort =
        note.change() == null
            ? ARRIVAL + Key.sortable(note.at()) + "#" + note.account()
            : "a#" + note.account() + "#" + note.revision();
    return new Key(Shards.of(NOTES + "#" + note.cohortId(), note.account()), sort);
  }

  private static Key key(CohortId id, long stretch) {
    return new Key("gaps#" + id, Key.sortable(stretch));
  }
}
