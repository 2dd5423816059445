package dev.matricula.enrollment.cohort;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.enrollment.CohortEvents;
import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.enrollment.RollCall;
import dev.matricula.contracts.enrollment.RollCallEvents;
import dev.matricula.enrollment.booking.Bookings;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.enrollment.EndEnrollment;
import dev.matricula.shared.store.Store;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.List;
import java.util.Optional;

/**
 * Goes through a cohort one transaction at a time. Each page publishes the call for the next with
 * its own changes, so an interrupted roll call goes on where it stopped.
 */
public final class CallRoll {
  private static final int PAGE = Store.TRANSACTION_LIMIT / EndEnrollment.ITEMS - 1;

  private CallRoll() {}

  public static void handle(UnitOfWork work, RollCall call) {
    Optional<Cohort> cohort = Cohorts.find(work, call.cohortId());
    if (cohort.isEmpty()) {
      return;
    }
    if (call.purpose() == RollCall.Purpose.RESTATE && call.after() == null) {
      Cohorts.publish(work, CohortEvents.RESTATED, cohort.get());
    }
    List<Rolls.Entry> page = Rolls.page(work, call.cohortId(), call.after(), PAGE);
    for (Booking booking : Rolls.bookings(work, call.cohortId(), page)) {
      switch (call.purpose()) {
        case CANCEL -> cancel(work, booking);
        case RESTATE -> Bookings.restate(work, booking);
        case ANNOUNCE -> Bookings.announce(work, booking, requireNonNull(call.announcement()));
      }
    }
    if (page.size() == PAGE) {
      ask(work, cohort.get(), call.next(page.get(PAGE - 1).cursor()));
    }
  }

  /** An attendee ends with their order. */
  private static void cancel(UnitOfWork work, Booking booking) {
    if (!(booking instanceof Enrollment enrollment) || enrollment.attendee() == null) {
      Bookings.take(work, booking, booking.sale().cancel(EndReason.COHORT_CANCELLED));
    }
  }

  static void ask(UnitOfWork work, Cohort cohort, RollCall call) {
    work.publish(RollCallEvents.CONTINUED, cohort.id().value(), cohort.revision(), call);
  }
}
