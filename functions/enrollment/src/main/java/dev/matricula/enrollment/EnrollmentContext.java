package dev.matricula.enrollment;

import static dev.matricula.shared.http.Permission.LMS;
import static dev.matricula.shared.http.Permission.PUBLIC;
import static dev.matricula.shared.http.Permission.SIGNED_IN;
import static dev.matricula.shared.http.Permission.STAFF;
import static dev.matricula.shared.http.Route.delete;
import static dev.matricula.shared.http.Route.get;
import static dev.matricula.shared.http.Route.patch;
import static dev.matricula.shared.http.Route.post;
import static dev.matricula.shared.http.Route.postStepwise;
import static dev.matricula.shared.http.Route.put;
import static dev.matricula.shared.http.Route.stepwise;

import dev.matricula.contracts.certification.CertificateEvents;
import dev.matricula.contracts.enrollment.CohortEvents;
import dev.matricula.contracts.enrollment.CohortFacts;
import dev.matricula.contracts.enrollment.EnrollmentEvents;
import dev.matricula.contracts.enrollment.OrderEvents;
import dev.matricula.contracts.enrollment.OrderFacts;
import dev.matricula.contracts.enrollment.RollCall;
import dev.matricula.contracts.enrollment.RollCallEvents;
import dev.matricula.contracts.learning.AccessEvents;
import dev.matricula.contracts.payments.LedgerEvents;
import dev.matricula.enrollment.accounts.ErasureRoute;
import dev.matricula.enrollment.cohort.Brochures;
import dev.matricula.enrollment.cohort.CallRoll;
import dev.matricula.enrollment.cohort.CohortRoutes;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.cohort.Rolls;
import dev.matricula.enrollment.enrollment.Claims;
import dev.matricula.enrollment.enrollment.EnrollmentRoutes;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.enrollment.enrollment.NoteCompletion;
import dev.matricula.enrollment.instalment.CollectInstalments;
import dev.matricula.enrollment.line.AdmitFromLine;
import dev.matricula.enrollment.line.Line;
import dev.matricula.enrollment.line.ScheduleClosing;
import dev.matricula.enrollment.order.AlignAttendees;
import dev.matricula.enrollment.order.NoteCertificate;
import dev.matricula.enrollment.order.OrderLists;
import dev.matricula.enrollment.order.OrderRoutes;
import dev.matricula.enrollment.order.Orders;
import dev.matricula.enrollment.promo.Guesses;
import dev.matricula.enrollment.promo.PromoCodes;
import dev.matricula.enrollment.promo.PromoList;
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
import dev.matricula.enrollment.saga.UndoOrder;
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
        Brochures.KIND,
        Rolls.KIND,
        Line.NOTE,
        Line.PLACE,
        Line.GAPS,
        Enrollments.KIND,
        Claims.KIND,
        Orders.KIND,
        OrderLists.KIND,
        PromoCodes.KIND,
        PromoCodes.SHARD,
        PromoCodes.REDEMPTION,
        PromoList.KIND,
        PromoList.SEARCH,
        Guesses.KIND,
        Profiles.KIND,
        Profiles.POINTER);
  }

  /** The routes of cohorts, promo codes, enrollments and orders. */
  public static final class Api extends HttpFunction {
    private static final Permission OWNER =
        Permission.ownerOf("enrollment", EnrollmentRoutes::owners);
    private static final Permission BUYER = Permission.ownerOf("order", OrderRoutes::owners);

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
                  .query("promo_code", "plan")
                  .onRefusal(PromoRoutes::countWrongCode),
              put("/promo-codes/{code}", STAFF, PromoRoutes::put),
              delete("/promo-codes/{code}", STAFF, PromoRoutes::delete),
              get("/promo-codes", STAFF, PromoRoutes::list).paged(),
              post("/cohorts/{id}/enrollments", SIGNED_IN, EnrollmentRoutes::enroll)
                  .onRefusal(PromoRoutes::countWrongCode),
              get("/enrollments/{id}", OWNER, EnrollmentRoutes::show),
              post("/enrollments/{id}/cancel", OWNER, EnrollmentRoutes::cancel),
              post("/enrollments/{id}/approve", STAFF, EnrollmentRoutes::approve),
              post("/enrollments/{id}/reject", STAFF, EnrollmentRoutes::reject),
              post("/enrollments/{id}/extend", STAFF, EnrollmentRoutes::extend),
              post("/enrollments/{id}/transfer", STAFF, EnrollmentRoutes::transfer),
              patch("/enrollments/{id}/student", STAFF, EnrollmentRoutes::correct),
              post("/cohorts/{id}/orders", SIGNED_IN, OrderRoutes::place),
              get("/orders", STAFF, OrderRoutes::list).query("cohort_id", "status").paged(),
              get("/me/orders", SIGNED_IN, OrderRoutes::own).paged(),
              get("/orders/{id}", BUYER, OrderRoutes::show),
              post("/orders/{id}/attendees", BUYER, OrderRoutes::nameAttendee),
              delete("/orders/{id}/attendees/{enrollment_id}", BUYER, OrderRoutes::removeAttendee),
              post("/orders/{id}/cancel", BUYER, OrderRoutes::cancel),
              post("/orders/{id}/credit", STAFF, OrderRoutes::credit),
              post("/orders/{id}/extend", STAFF, OrderRoutes::extend),
              patch("/orders/{id}/buyer", STAFF, OrderRoutes::correct),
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
          new FollowLedger(saga, new CollectInstalments(workflows))::handle);
      onEachDelivery(
          List.of(EnrollmentEvents.CANCELLED),
          (transactions, ended) -> saga.look(transactions, ended.data().account(), Instant.EPOCH));
      onEachDelivery(
          List.of(OrderEvents.PLACED),
          (transactions, placed) ->
              saga.start(transactions, placed.data().orderId().value(), placed.data()));
      onEachSubject(
          List.of(OrderEvents.PAID, OrderEvents.REOPENED),
          OrderFacts::orderId,
          AlignAttendees::handle);
      onEachDelivery(
          List.of(OrderEvents.ON_ACCOUNT),
          (transactions, credited) -> {
            AlignAttendees.handle(transactions, credited.data().orderId());
            saga.look(transactions, credited.data().account(), Instant.EPOCH);
          });
      onEachDelivery(
          List.of(OrderEvents.EXPIRED, OrderEvents.CANCELLED),
          (transactions, ended) -> saga.undo(transactions, ended.data()));
      on(
          List.of(CertificateEvents.ISSUED),
          (work, issued) -> NoteCertificate.handle(work, issued.data()));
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
          List.of(
              EnrollmentEvents.REQUESTED,
              EnrollmentEvents.APPROVED,
              EnrollmentEvents.EXPIRED,
              EnrollmentEvents.CANCELLED),
          enrollment -> enrollment.cohort().cohortId(),
          AdmitFromLine::handle);
      onEachSubject(
          List.of(OrderEvents.SEATS_RELEASED, OrderEvents.SEATS_FREED),
          order -> order.cohort().cohortId(),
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
      CollectInstalments instalments = new CollectInstalments(saga.workflows());
      tell(Command.of("await", EnrollmentSaga.Await.class), saga::await);
      tell(EnrollmentSaga.TICK, saga::tick);
      tell(Command.of("remind", RemindStudent.class), RemindStudent::handle);
      ask(Command.of("mark_closing", MarkClosing.class), MarkClosing::handle);
      ask(
          Command.of("confirm", ConfirmEnrollment.class),
          (transactions, confirm) -> confirm.handle(transactions, instalments));
      tell(Command.of("expire", ExpireEnrollment.class), ExpireEnrollment::handle);
      tell(Command.of("undo_order", UndoOrder.class), UndoOrder::handle);
      tell(
          CollectInstalments.COLLECT,
          (transactions, collect) -> instalments.handle(transactions, collect.account()));
      tell(Command.of("call_back", EnrollmentSaga.Probe.class), saga::callBack);
      tell(
          ScheduleClosing.ADMIT,
          (transactions, admit) -> AdmitFromLine.handle(transactions, admit.cohortId()));
      scheduled(
          "sweep",
          transactions -> {
            new SweepOverdue(saga, instalments).handle(transactions);
            PromoList.complete(transactions);
          });
    }
  }
}
