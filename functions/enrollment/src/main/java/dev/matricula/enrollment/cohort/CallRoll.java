package dev.matricula.enrollment.cohort;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.enrollment.CohortEvents;
import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.enrollment.EnrollmentEvents;
import dev.matricula.contracts.enrollment.RollCall;
import dev.matricula.contracts.enrollment.RollCallEvents;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.enrollment.EndEnrollment;
import dev.matricula.enrollment.enrollment.Enrollments;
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
    for (Enrollment enrollment : Rolls.enrollments(work, call.cohortId(), page)) {
      switch (call.purpose()) {
        case CANCEL ->
            EndEnrollment.handle(work, enrollment, enrollment.cancel(EndReason.COHORT_CANCELLED));
        case RESTATE -> Enrollments.publish(work, EnrollmentEvents.RESTATED, enrollment);
        case ANNOUNCE ->
            Enrollments.announce(work, enrollment, requireNonNull(call.announcement()));
      }
    }
    if (page.size() == PAGE) {
      ask(work, cohort.get(), call.next(page.get(PAGE - 1).cursor()));
    }
  }

  static void ask(UnitOfWork work, Cohort cohort, RollCall call) {
    work.publish(RollCallEvents.CONTINUED, cohort.id().value(), cohort.revision(), call);
  }
}
