package dev.matricula.enrollment;

import static dev.matricula.shared.http.Permission.LMS;
import static dev.matricula.shared.http.Permission.PUBLIC;
import static dev.matricula.shared.http.Permission.SIGNED_IN;
import static dev.matricula.shared.http.Permission.STAFF;
import static dev.matricula.shared.http.Route.get;
import static dev.matricula.shared.http.Route.patch;
import static dev.matricula.shared.http.Route.post;
import static dev.matricula.shared.http.Route.postStepwise;
import static dev.matricula.shared.http.Route.put;
import static dev.matricula.shared.http.Route.stepwise;

import dev.matricula.contracts.enrollment.CohortEvents;
import dev.matricula.contracts.enrollment.CohortFacts;
import dev.matricula.contracts.enrollment.EnrollmentEvents;
import dev.matricula.contracts.enrollment.RollCall;
import dev.matricula.contracts.enrollment.RollCallEvents;
import dev.matricula.contracts.learning.AccessEvents;
import dev.matricula.contracts.payments.LedgerEvents;
import dev.matricula.enrollment.accounts.ErasureRoute;
import dev.matricula.enrollment.cohort.CallRoll;
import dev.matricula.enrollment.cohort.CohortRoutes;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.cohort.Rolls;
import dev.matricula.enrollment.enrollment.Claims;
import dev.matricula.enrollment.enrollment.EnrollmentRoutes;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.enrollment.enrollment.NoteCompletion;
import dev.matricula.enrollment.line.AdmitFromLine;
import dev.matricula.enrollment.line.Line;
import dev.matricula.enrollment.line.ScheduleClosing;
import dev.matricula.enrollment.promo.Guesses;
import dev.matricula.enrollment.promo.PromoCodes;
import dev.matricula.enrollment.promo.PromoRoutes;
import dev.matricula.enrollment.roster.RosterRoutes;
import dev.matricula.enrollment.saga.ConfirmEnrollment;
import dev.matricula.enrollment.saga.EnrollmentSaga;
import dev.matricula.enrollment.saga.ExpireEnrollment;
import dev.matricula.enrollment.saga.FollowLedger;
import dev.matricula.enrollment.saga.MarkClosing;
import dev.matricula.enrollment.saga.RemindStudent;
import dev.matricula.enrollment.saga.StepFunctions;
import dev.matricula.enrollment.saga.SweepOverdue;
import dev.matricula.enrollment.student.Profiles;
import dev.matricula.enrollment.student.StudentRoutes;
import dev.matricula.shared.http.HttpFunction;
import dev.matricula.shared.http.Permission;
import dev.matricula.shared.lambda.Context;
import dev.matricula.shared.platform.AwsPlatform;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.queue.EventFunction;
import dev.matricula.shared.saga.Command;
import dev.matricula.shared.saga.TaskFunction;
import dev.matricula.shared.saga.Workflows;
import dev.matricula.shared.store.Kind;
import java.time.Instant;
import java.util.List;

/** Cohorts, their seats and lines, and the saga that takes a held seat to its end. */
public final class EnrollmentContext implements Context {

  @Override
  public List<Kind<?>> kinds() {
    return List.of(
        Cohorts.KIND,
        Cohorts.JOURNAL,
        Cohorts.LISTING,
        Cohorts.SPELLING,
        Rolls.KIND,
        Line.NOTE,
        Line.PLACE,
        Line.GAPS,
        Enrollments.KIND,
        Claims.KIND,
        PromoCodes.KIND,
        PromoCodes.SHARD,
        PromoCodes.REDEMPTION,
        Guesses.KIND,
        Profiles.KIND,
        Profiles.POINTER);
  }

  /** The routes of cohorts, promo codes and enrollments. */
  public static final class Api extends HttpFunction {
    private static final Permission OWNER =
        Permission.ownerOf("enrollment", EnrollmentRoutes::owners);

    public Api() {
      this(new AwsPlatform());
    }

    public Api(Platform platform) {
      super(
          platform,
          List.of(
              get("/cohorts", PUBLIC, CohortRoutes::list).paged(),
              get("/cohorts/{id}", PUBLIC, CohortRoutes::show),
              put("/cohorts/{id}", STAFF, CohortRoutes::put),
              patch("/cohorts/{id}", STAFF, CohortRoutes::patch),
              post("/cohorts/{id}/cancel", STAFF, CohortRoutes::cancel).query("dry_run"),
              get("/cohorts/{id}/quote", PUBLIC, PromoRoutes::quote)
                  .query("promo_code")
                  .onRefusal(PromoRoutes::countWrongCode),
              put("/promo-codes/{code}", STAFF, PromoRoutes::put),
              post("/cohorts/{id}/enrollments", SIGNED_IN, EnrollmentRoutes::enroll)
                  .onRefusal(PromoRoutes::countWrongCode),
              get("/enrollments/{id}", OWNER, EnrollmentRoutes::show),
              post("/enrollments/{id}/cancel", OWNER, EnrollmentRoutes::cancel),
              post("/enrollments/{id}/extend", STAFF, EnrollmentRoutes::extend),
              post("/enrollments/{id}/transfer", STAFF, EnrollmentRoutes::transfer),
              patch("/enrollments/{id}/student", STAFF, EnrollmentRoutes::correct),
              get("/me", SIGNED_IN, StudentRoutes::me),
              stepwise("PUT", "/me", SIGNED_IN, StudentRoutes::correctMe),
              get("/me/enrollments", SIGNED_IN, StudentRoutes::own).paged(),
              get("/enrollments", STAFF, StudentRoutes::search).query("email").paged(),
              get("/cohorts/{id}/enrollments", LMS, RosterRoutes::list)
                  .query("status", "email", "format")
                  .paged(),
              postStepwise("/cohorts/{id}/roster", STAFF, RosterRoutes::importFile)
                  .query("dry_run", "notify", "columns")
                  .bodyLimit(RosterRoutes.SIZE_LIMIT)));
    }
  }

  /** Apart, so that no other function can delete an account. */
  public static final class ErasureApi extends HttpFunction {
    public ErasureApi() {
      this(new AwsPlatform());
    }

    public ErasureApi(Platform platform) {
      super(platform, List.of(postStepwise("/students/erase", STAFF, ErasureRoute::erase)));
    }
  }

  /** What enrollment does about events, its own included. */
  public static final class Events extends EventFunction {
    public Events() {
      this(new AwsPlatform());
    }

    public Events(Platform platform) {
      super(platform);

      Workflows workflows = StepFunctions.of(platform);
      EnrollmentSaga saga = new EnrollmentSaga(workflows);
      onEachDelivery(
          List.of(EnrollmentEvents.SEAT_HELD),
          (transactions, held) ->
              saga.start(transactions, held.data().enrollmentId().value(), held.data()));
      onEachDelivery(
          List.of(
              LedgerEvents.INVOICE_PAID,
              LedgerEvents.INVOICE_UPDATED,
              LedgerEvents.INVOICE_CLOSED,
              LedgerEvents.INVOICE_UNCOVERED,
              LedgerEvents.INVOICE_RESTATED),
          new FollowLedger(saga)::handle);
      onEachDelivery(
          List.of(EnrollmentEvents.CANCELLED),
          (transactions, ended) ->
              saga.look(transactions, ended.data().enrollmentId(), Instant.EPOCH));
      onEachDelivery(List.of(CohortEvents.UPDATED), new ScheduleClosing(workflows)::handle);
      on(
          List.of(AccessEvents.COURSE_COMPLETED, AccessEvents.COURSE_RESTATED),
          (work, completed) -> NoteCompletion.handle(work, completed.data().enrollmentId()));
      on(
          List.of(CohortEvents.CANCELLED),
          (work, cancelled) ->
              CallRoll.handle(
                  work, RollCall.first(cancelled.data().cohortId(), RollCall.Purpose.CANCEL)));
      on(RollCallEvents.ALL.types(), (work, call) -> CallRoll.handle(work, call.data()));
    }
  }

  /** Moves a line whenever someone joins or leaves it, or a seat appears. */
  public static final class Admission extends EventFunction {
    public Admission() {
      this(new AwsPlatform());
    }

    public Admission(Platform platform) {
      super(platform);

      onEachSubject(CohortEvents.ALL.types(), CohortFacts::cohortId, AdmitFromLine::handle);
      onEachSubject(
          List.of(EnrollmentEvents.REQUESTED, EnrollmentEvents.EXPIRED, EnrollmentEvents.CANCELLED),
          enrollment -> enrollment.cohort().cohortId(),
          AdmitFromLine::handle);
    }
  }

  /** The commands that the saga, the timers and the schedule send. */
  public static final class Tasks extends TaskFunction {
    public Tasks() {
      this(new AwsPlatform());
    }

    public Tasks(Platform platform) {
      super(platform);

      EnrollmentSaga saga = new EnrollmentSaga(StepFunctions.of(platform));
      tell(Command.of("await", EnrollmentSaga.Await.class), saga::await);
      tell(EnrollmentSaga.TICK, saga::tick);
      tell(Command.of("remind", RemindStudent.class), RemindStudent::handle);
      ask(Command.of("mark_closing", MarkClosing.class), MarkClosing::handle);
      ask(Command.of("confirm", ConfirmEnrollment.class), ConfirmEnrollment::handle);
      tell(Command.of("expire", ExpireEnrollment.class), ExpireEnrollment::handle);
      tell(Command.of("call_back", EnrollmentSaga.Probe.class), saga::callBack);
      tell(
          ScheduleClosing.ADMIT,
          (transactions, admit) -> AdmitFromLine.handle(transactions, admit.cohortId()));
      scheduled("sweep", new SweepOverdue(saga)::handle);
    }
  }
}
