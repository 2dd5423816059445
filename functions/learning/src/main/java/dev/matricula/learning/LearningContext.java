package dev.matricula.learning;

import static dev.matricula.shared.http.Permission.LMS;
import static dev.matricula.shared.http.Route.get;
import static dev.matricula.shared.http.Route.post;
import static dev.matricula.shared.http.Route.postStepwise;

import dev.matricula.contracts.enrollment.CohortEvents;
import dev.matricula.contracts.enrollment.EnrollmentEvents;
import dev.matricula.shared.http.HttpFunction;
import dev.matricula.shared.http.Permission;
import dev.matricula.shared.lambda.Context;
import dev.matricula.shared.platform.AwsPlatform;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.queue.EventFunction;
import dev.matricula.shared.store.Kind;
import java.util.List;

/** Who may be in a classroom, and who has completed. */
public final class LearningContext implements Context {

  @Override
  public List<Kind<?>> kinds() {
    return List.of(Pass.KIND, Classroom.KIND, Attendance.KIND);
  }

  /** The routes of access and completion. */
  public static final class Api extends HttpFunction {
    public Api() {
      this(new AwsPlatform());
    }

    public Api(Platform platform) {
      super(
          platform,
          List.of(
              get(
                  "/enrollments/{id}/access",
                  Permission.ownerOf("access", AccessRoutes::owners),
                  AccessRoutes::access),
              post("/enrollments/{id}/completion", LMS, AccessRoutes::complete),
              postStepwise("/cohorts/{id}/completions", LMS, AccessRoutes::completeMany)
                  .bodyLimit(512 * 1024)));
    }
  }

  /** What learning does about events. */
  public static final class Events extends EventFunction {
    public Events() {
      this(new AwsPlatform());
    }

    public Events(Platform platform) {
      super(platform);
      on(
          List.of(
              EnrollmentEvents.CONFIRMED,
              EnrollmentEvents.CANCELLED,
              EnrollmentEvents.TRANSFERRED,
              EnrollmentEvents.REOPENED,
              EnrollmentEvents.INSTALMENT_DUE,
              EnrollmentEvents.INSTALMENT_OVERDUE,
              EnrollmentEvents.SUSPENDED,
              EnrollmentEvents.RESUMED,
              EnrollmentEvents.PAID_OFF,
              EnrollmentEvents.CORRECTED,
              EnrollmentEvents.COHORT_CHANGED,
              EnrollmentEvents.ERASED),
          (work, message) ->
              FollowEnrollment.handle(work, message.data(), message.aggregateVersion()));
      on(
          List.of(EnrollmentEvents.RESTATED),
          (work, message) ->
              FollowEnrollment.restate(work, message.data(), message.aggregateVersion()));
      on(List.of(CohortEvents.UPDATED), (work, updated) -> Classroom.learn(work, updated.data()));
    }
  }
}
