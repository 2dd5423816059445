package dev.matricula.learning;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.learning.AccessFacts;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Access and completion over HTTP. */
final class AccessRoutes {
  private static final int COMPLETIONS_LIMIT = 5000;

  private record AccessView(
      EnrollmentId enrollmentId,
      CohortId cohortId,
      String status,
      @Nullable String reason,
      @Nullable String classroomUrl,
      @Nullable Instant completedAt) {}

  private record Completion(EnrollmentId enrollmentId, @Nullable Instant completedAt) {}

  private record CompletionsBody(List<String> emails) {}

  private AccessRoutes() {}

  static List<PersonKey> owners(UnitOfWork work, Request request) {
    return Pass.get(work, request.id(EnrollmentId::new)).holder().owners();
  }

  static Reply access(UnitOfWork work, Request request) {
    Pass pass = Pass.get(work, request.id(EnrollmentId::new));
    AccessFacts holder = pass.holder();
    String link = pass.open() ? Classroom.get(work, holder.cohortId()).classroomUrl() : null;
    return Reply.ok(
        new AccessView(
            holder.enrollmentId(),
            holder.cohortId(),
            pass.open() ? "open" : "closed",
            pass.suspended() ? "overdue" : null,
            link,
            pass.completedAt()));
  }

  static Reply complete(UnitOfWork work, Request request) {
    request.noBody();
    EnrollmentId id = request.id(EnrollmentId::new);
    Pass completed = CompleteCourse.handle(work, Pass.get(work, id));
    return Reply.ok(new Completion(id, completed.completedAt()));
  }

  static Reply completeMany(Transactions transactions, Request request) {
    List<String> emails = request.body(CompletionsBody.class).emails();
    if (emails.size() > COMPLETIONS_LIMIT) {
      throw Refusal.tooLarge("At most " + COMPLETIONS_LIMIT + " addresses can be sent at once.")
          .with("field", "emails");
    }
    return Reply.ok(
        Map.of("items", CompleteCourse.byAddress(transactions, request.id(CohortId::new), emails)));
  }
}
