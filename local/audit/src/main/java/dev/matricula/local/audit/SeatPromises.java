package dev.matricula.local.audit;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.PromoCode;
import dev.matricula.enrollment.domain.SeatChange;
import dev.matricula.enrollment.domain.Seats;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.enrollment.line.Line;
import dev.matricula.enrollment.promo.PromoCodes;
import dev.matricula.shared.kernel.PersonKey;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Promises 1 and 2, and the journal's part of 8. */
public final class SeatPromises {
  private SeatPromises() {}

  /** {@code acceptedBy} is a time by which an enrollment had surely entered the line. */
  public static void always(
      Snapshot state, Function<Enrollment, Instant> acceptedBy, Findings findings) {
    Snapshot.Grouped<CohortId, Enrollment> enrollments =
        state.by(Enrollments.KIND, Enrollment::cohortId);
    Snapshot.Grouped<CohortId, Line.Note> notes = state.by(Line.NOTE, Line.Note::cohortId);
    Snapshot.Grouped<CohortId, Cohorts.JournalEntry> journals =
        state.by(Cohorts.JOURNAL, Cohorts.JournalEntry::cohortId);
    for (Cohort cohort : state.all(Cohorts.KIND)) {
      List<Enrollment> live =
          enrollments.of(cohort.id()).stream().filter(each -> each.status().isLive()).toList();
      List<Enrollment> seated = live.stream().filter(each -> each.status().holdsSeat()).toList();
      long released =
          notes.of(cohort.id()).stream()
              .filter(note -> note.change() instanceof SeatChange.Released)
              .count();
      findings.require(
          seated.size() <= cohort.terms().capacity(),
          1,
          cohort.id(),
          "holds more students than seats");
      findings.requireEqual(
          cohort.seats().taken() - released,
          (long) seated.size(),
          1,
          cohort.id(),
          "the count of seats taken");

      Instant lastSeated =
          seated.stream()
              .map(Enrollment::joinedAt)
              .max(Comparator.naturalOrder())
              .orElse(Instant.MIN);
      Set<PersonKey> people = new HashSet<>();
      for (Enrollment each : live) {
        findings.require(
            !each.status().waits() || !acceptedBy.apply(each).isBefore(lastSeated),
            1,
            each.id(),
            "waits while someone who came later has a seat");
        each.applicant()
            .keys()
            .forEach(
                key ->
                    findings.require(
                        people.add(key),
                        2,
                        each.id(),
                        "is a second live enrollment of one person"));
      }

      Cohort fold = Cohort.create(cohort.id(), cohort.terms());
      for (Cohorts.JournalEntry entry :
          journals.of(cohort.id()).stream()
              .sorted(Comparator.comparing(Cohorts.JournalEntry::number))
              .toList()) {
        fold = fold.record(entry.changes());
      }
      findings.requireEqual(
          counts(cohort), counts(fold), 8, cohort.id(), "the snapshot of the journal");
    }
    Map<PromoCode.Name, Long> uses =
        state.all(Enrollments.KIND).stream()
            .filter(each -> each.price().usesPromo())
            .flatMap(each -> Stream.ofNullable(each.price().promo()))
            .collect(Collectors.groupingBy(PromoCode.Use::code, Collectors.counting()));
    Snapshot.Grouped<PromoCode.Name, PromoCode.UsageShard> shards =
        state.by(PromoCodes.SHARD, PromoCode.UsageShard::code);
    uses.forEach(
        (code, live) ->
            findings.require(
                live <= PromoCode.uses(shards.of(code)),
                8,
                code.value(),
                "has uses that are not counted"));
  }

  static void atRest(Snapshot state, Instant now, Findings findings) {
    Snapshot.Grouped<CohortId, Enrollment> enrollments =
        state.by(Enrollments.KIND, Enrollment::cohortId);
    state
        .all(Line.NOTE)
        .forEach(
            note ->
                findings.add(
                    "promise 1", note.enrollmentId(), "left a note that admission has not read"));
    for (Cohort cohort : state.all(Cohorts.KIND)) {
      List<Enrollment> waiting =
          enrollments.of(cohort.id()).stream().filter(each -> each.status().waits()).toList();
      findings.require(
          waiting.isEmpty() || cohort.seats().free() == 0,
          1,
          cohort.id(),
          "has a free seat while someone waits");
      findings.require(
          waiting.isEmpty() || cohort.lineEnded(now).isEmpty(),
          1,
          cohort.id(),
          "has ended while someone still waits");
      findings.requireEqual(
          cohort.seats().waiting(),
          (long) waiting.size(),
          8,
          cohort.id(),
          "the length of the line");
      List<Long> gaps =
          state.all(Line.GAPS).stream()
              .filter(each -> each.cohortId().equals(cohort.id()))
              .flatMap(each -> each.tickets().stream())
              .sorted()
              .toList();
      List<Long> positions =
          waiting.stream()
              .flatMap(
                  each ->
                      each.stage() instanceof Stage.Waitlisted listed
                          ? Stream.of(cohort.seats().position(listed.ticket(), gaps))
                          : Stream.empty())
              .sorted()
              .toList();
      findings.require(
          positions.equals(LongStream.rangeClosed(1, positions.size()).boxed().toList()),
          1,
          cohort.id(),
          "has a gap or a tie among the places in its line");
      findings.require(
          !cohort.cancelled() || cohort.seats().taken() == 0,
          3,
          cohort.id(),
          "is cancelled but still holds students");
    }
  }

  /** Which of the gaps in the line a cohort has at hand is no part of the fold. */
  private static List<Long> counts(Cohort cohort) {
    Seats seats = cohort.seats();
    return List.of(
        (long) seats.capacity(),
        (long) seats.taken(),
        seats.issued(),
        seats.waiting(),
        cohort.entries());
  }
}
