package dev.matricula.learning;

import dev.matricula.shared.events.AccessFacts;
import dev.matricula.shared.http.Access;
import dev.matricula.shared.http.HttpFunction;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.http.Route;
import dev.matricula.shared.platform.AwsPlatform;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.value.CohortId;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.value.Refusal;
import dev.matricula.shared.work.UnitOfWork;
import dev.matricula.shared.work.Work;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The routes of access and completion. */
public final class LearningApi extends HttpFunction {
  private static final int COMPLETIONS_LIMIT = 5000;

  private record AccessView(
      EnrollmentId enrollmentId,
      CohortId cohortId,
      String status,
      @Nullable String classroomUrl,
      @Nullable Instant completedAt) {}

  private record Completion(EnrollmentId enrollmentId, @Nullable Instant completedAt) {}

  private record CompletionsBody(List<String> emails) {}

  private static final List<Route> ROUTES =
      List.of(
          Route.get("/enrollments/{id}/access", Access.OWN, LearningApi::access),
          Route.post("/enrollments/{id}/completion", Access.LMS, LearningApi::complete),
          Route.postStepwise("/cohorts/{id}/completions", Access.LMS, LearningApi::completeMany)
              .bodyLimit(512 * 1024));

  public LearningApi() {
    this(new AwsPlatform());
  }

  public LearningApi(Platform platform) {
    super(platform, ROUTES);
  }

  private static Reply access(Work work, Request request) {
    Pass pass = Pass.get(work, request.enrollmentId());
    AccessFacts holder = pass.holder();
    if (!request.caller().maySee(holder.owners())) {
      throw Refusal.notFound("access");
    }
    String link = pass.open() ? Classroom.get(work, holder.cohortId()).classroomUrl() : null;
    return Reply.ok(
        new AccessView(
            holder.enrollmentId(),
            holder.cohortId(),
            pass.open() ? "open" : "closed",
            link,
            pass.completedAt()));
  }

  private static Reply complete(Work work, Request request) {
    request.noBody();
    return Reply.ok(
        new Completion(
            request.enrollmentId(),
            CompleteCourse.handle(work, Pass.get(work, request.enrollmentId())).completedAt()));
  }

  private static Reply completeMany(UnitOfWork unit, Request request) {
    List<String> emails = request.body(CompletionsBody.class).emails();
    if (emails.size() > COMPLETIONS_LIMIT) {
      throw Refusal.tooLarge("At most " + COMPLETIONS_LIMIT + " addresses can be sent at once.")
          .with("field", "emails");
    }
    return Reply.ok(Map.of("items", CompleteCourse.byAddress(unit, request.cohortId(), emails)));
  }
}
