package dev.matricula.local.audit;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.cohort.Cohorts.JournalEntry;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Order;
import dev.matricula.enrollment.domain.PromoCode;
import dev.matricula.enrollment.domain.SeatChange;
import dev.matricula.enrollment.domain.Seats;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.enrollment.line.Line;
import dev.matricula.enrollment.order.Orders;
import dev.matricula.enrollment.promo.PromoCodes;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.PersonKey;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.LongStream;

/** Promises 1 and 2, and the journal's part of 8. */
public final class SeatPromises {
  private SeatPromises() {}

  /** {@code acceptedBy} is a time by which an enrollment had surely entered the line. */
  public static void always(
      Snapshot state, Function<Enrollment, Instant> acceptedBy, Findings findings) {
    var enrollments = state.by(Enrollments.KIND, Enrollment::cohortId);
    var orders = state.by(Orders.KIND, Order::cohortId);
    var notes = state.by(Line.NOTE, Line.Note::cohortId);
    var journals = state.by(Cohorts.JOURNAL, JournalEntry::cohortId);
    for (Cohort cohort : state.all(Cohorts.KIND)) {
      CohortId id = cohort.id();
      List<Enrollment> live =
          enrollments.of(id).stream().filter(each -> each.status().isLive()).toList();
      List<Order> ordered = Lists.without(orders.of(id), Order::freed);
      List<Instant> seated = new ArrayList<>();
      live.stream()
          .filter(each -> each.status().holdsSeat() && each.attendee() == null)
          .forEach(each -> seated.add(each.arrivedAt()));
      ordered.forEach(order -> seated.addAll(Collections.nCopies(order.seats(), order.joinedAt())));
      if (seated.size() > cohort.terms().capacity()) {
        findings.add(1, id, "holds more students than seats");
      }
      long taken =
          cohort.seats().taken() - notes.of(id).stream().mapToLong(SeatPromises::givenBack).sum();
      findings.requireEqual(taken, (long) seated.size(), 1, id, "the count of seats taken");

      Set<PersonKey> people = new HashSet<>();
      for (Enrollment each : live) {
        if (each.status().waits() && seated.stream().anyMatch(acceptedBy.apply(each)::isBefore)) {
          findings.add(1, each.id(), "waits while someone who came later has a seat");
        }
        for (PersonKey key : each.applicant().keys()) {
          findings.require(
              people.add(key), 2, each.id(), "is a second live enrollment of one person");
        }
      }

      List<JournalEntry> journal = new ArrayList<>(journals.of(id));
      journal.sort(Comparator.comparing(JournalEntry::number));
      Cohort replayed = Cohort.create(id, cohort.terms());
      for (JournalEntry entry : journal) {
        replayed = replayed.record(entry.changes());
      }
      findings.requireEqual(counts(cohort), counts(replayed), 8, id, "the snapshot of the journal");
    }
    promoUses(state, findings);
  }

  private static long givenBack(Line.Note note) {
    return note.change() instanceof SeatChange.Returned some
        ? some.count()
        : note.change() instanceof SeatChange.Released ? 1 : 0;
  }

  private static void promoUses(Snapshot state, Findings findings) {
    var shards = state.by(PromoCodes.SHARD, PromoCode.UsageShard::code);
    Map<PromoCode.Name, Long> uses = new HashMap<>();
    for (Enrollment enrollment : state.all(Enrollments.KIND)) {
      PromoCode.Use use = enrollment.price().promo();
      if (use != null && enrollment.price().usesPromo()) {
        boolean counted =
            uses.merge(use.code(), 1L, Long::sum) <= PromoCode.uses(shards.of(use.code()));
        findings.require(counted, 8, use.code().value(), "has uses that are not counted");
      }
    }
  }

  static void atRest(Snapshot state, Instant now, Findings findings) {
    var enrollments = state.by(Enrollments.KIND, Enrollment::cohortId);
    var gaps = state.by(Line.GAPS, each -> each.cohortId());
    for (Line.Note note : state.all(Line.NOTE)) {
      findings.add(1, note.account(), "left a note that admission has not read");
    }
    for (Cohort cohort : state.all(Cohorts.KIND)) {
      CohortId id = cohort.id();
      Seats seats = cohort.seats();
      long waiting = enrollments.of(id).stream().filter(each -> each.status().waits()).count();
      if (waiting > 0) {
        findings.require(seats.free() == 0, 1, id, "has a free seat while someone waits");
        findings.require(
            cohort.lineEnded(now).isEmpty(), 1, id, "has ended while someone still waits");
      }
      findings.requireEqual(seats.waiting(), waiting, 8, id, "the length of the line");
      List<Long> left =
          gaps.of(id).stream().flatMap(each -> each.tickets().stream()).sorted().toList();
      List<Long> places = new ArrayList<>();
      for (Enrollment each : enrollments.of(id)) {
        if (each.stage() instanceof Stage.Waitlisted listed) {
          places.add(seats.position(listed.ticket(), left));
        }
      }
      places.sort(Comparator.naturalOrder());
      if (!places.equals(LongStream.rangeClosed(1, places.size()).boxed().toList())) {
        findings.add(1, id, "has a gap or a tie among the places in its line");
      }
      if (cohort.cancelled()
          && (seats.taken() != 0 || enrollments.of(id).stream().anyMatch(Enrollment::isLive))) {
        findings.add(3, id, "is cancelled but still holds students");
      }
    }
  }

  /** Which of the gaps in the line a cohort has at hand is not in its journal. */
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
