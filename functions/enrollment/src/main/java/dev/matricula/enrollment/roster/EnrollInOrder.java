package dev.matricula.enrollment.roster;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.PromoCode;
import dev.matricula.enrollment.domain.SeatChange;
import dev.matricula.enrollment.domain.Seats;
import dev.matricula.enrollment.enrollment.Claims;
import dev.matricula.enrollment.enrollment.Enroll;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.enrollment.enrollment.ReadAhead;
import dev.matricula.enrollment.enrollment.SeatRequest;
import dev.matricula.enrollment.line.Line;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Times;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Puts many people into a cohort's line, in the order given. Anyone who has ever been enrolled in
 * the cohort is skipped, so a second run brings back nobody who has left since the first.
 */
final class EnrollInOrder {
  /** So many rows, of at most seven items each, fit a transaction. */
  private static final int CHUNK = 14;

  private static final int PARALLEL_CHUNKS = 8;

  /** Rows are dated this far ahead, so that admission sees a whole batch before it seats any. */
  private static final Duration DATED_AHEAD = Duration.ofMillis(800);

  private static final Outcome NO_TIME =
      Outcome.rejected("Time ran out before this row. Import the file again.");

  enum Result {
    ENROLLED,
    SKIPPED,
    REJECTED
  }

  record Outcome(Result result, @Nullable String reason, @Nullable EnrollmentId enrollmentId) {
    static Outcome enrolled(@Nullable EnrollmentId id) {
      return new Outcome(Result.ENROLLED, null, id);
    }

    static Outcome rejected(String reason) {
      return new Outcome(Result.REJECTED, reason, null);
    }

    static Outcome skipped(String reason) {
      return new Outcome(Result.SKIPPED, reason, null);
    }
  }

  private EnrollInOrder() {}

  /** The seats that will be left once admission has served everyone who is in the line now. */
  static long seatsForNewcomers(UnitOfWork work, CohortId cohortId) {
    Seats seats = Cohorts.get(work, cohortId).seats();
    // A note that admission has not read yet either gives a place back or asks for one.
    long unread =
        Line.firstNotes(work, cohortId, Integer.MAX_VALUE).stream()
            .mapToLong(
                note ->
                    note.change() == null
                        ? -1
                        : note.change() instanceof SeatChange.Returned back ? back.count() : 1)
            .sum();
    return Math.max(0, seats.free() - seats.waiting() + unread);
  }

  /** One outcome for each request, in order. No person may appear twice. */
  static List<Outcome> handle(Transactions transactions, List<SeatRequest> requests) {
    List<Outcome> outcomes = new ArrayList<>();
    Platform platform = transactions.platform();
    Duration ahead = requests.size() > CHUNK ? DATED_AHEAD : Duration.ZERO;
    Instant next = platform.now();
    for (List<SeatRequest> batch : Lists.chunks(requests, CHUNK * PARALLEL_CHUNKS)) {
      if (!transactions.hasTimeFor(Duration.ofSeconds(2))) {
        outcomes.addAll(Collections.nCopies(batch.size(), NO_TIME));
        continue;
      }
      Instant start = Times.later(next, platform.now().plus(ahead));
      List<List<SeatRequest>> chunks = Lists.chunks(batch, CHUNK);
      List<Integer> indexes = IntStream.range(0, chunks.size()).boxed().toList();
      platform
          .inParallel(indexes, i -> chunk(transactions, chunks.get(i), after(start, i * CHUNK)))
          .forEach(outcomes::addAll);
      next = after(start, batch.size());
    }
    // Whoever enrolls after the reply must come after the roster.
    platform.sleep(Duration.between(platform.now(), next));
    return outcomes;
  }

  /** Decides in one piece of work, which counts promo uses across rows, and commits nothing. */
  static List<Outcome> dryRun(Transactions transactions, List<SeatRequest> requests) {
    return transactions.dryRun(
        work -> {
          ReadAhead.forAll(work, requests);
          return requests.stream()
              .map(each -> row(work, each, work.now()))
              .map(
                  outcome -> outcome.result() == Result.ENROLLED ? Outcome.enrolled(null) : outcome)
              .toList();
        });
  }

  private static List<Outcome> chunk(
      Transactions transactions, List<SeatRequest> requests, Instant start) {
    List<Outcome> outcomes = new ArrayList<>();
    while (outcomes.size() < requests.size()) {
      int from = outcomes.size();
      outcomes.addAll(transactions.call(work -> rowsThatFit(work, requests, from, start)));
    }
    return outcomes;
  }

  private static List<Outcome> rowsThatFit(
      UnitOfWork work, List<SeatRequest> requests, int from, Instant start) {
    ReadAhead.forAll(work, requests);
    List<Outcome> done = new ArrayList<>();
    for (SeatRequest next : requests.subList(from, requests.size())) {
      if (!work.hasRoomFor(next.promoCode() == null ? 7 : 9 + PromoCode.SHARDS)) {
        break;
      }
      done.add(row(work, next, after(start, from + done.size())));
    }
    return done;
  }

  private static Instant after(Instant start, int rows) {
    return start.plus(rows, ChronoUnit.MICROS);
  }

  private static Outcome row(UnitOfWork work, SeatRequest request, Instant joinedAt) {
    List<Enrollment> earlier =
        Lists.without(
            Enrollments.getAll(work, Claims.history(work, request.applicant(), request.cohortId())),
            each -> !each.isLive() && each.isMerelyNamed());
    if (!earlier.isEmpty()) {
      return new Outcome(
          Result.SKIPPED,
          "Is, or was, already enrolled in this cohort.",
          earlier.get(earlier.size() - 1).id());
    }
    try {
      return Outcome.enrolled(Enroll.join(work, Enroll.accept(work, request, joinedAt)).id());
    } catch (Refusal refusal) {
      return Outcome.rejected(refusal.getMessage());
    }
  }
}
