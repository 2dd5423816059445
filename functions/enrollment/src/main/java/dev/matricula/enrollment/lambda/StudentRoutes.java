package dev.matricula.enrollment.lambda;

import dev.matricula.enrollment.actions.EraseStudent;
import dev.matricula.enrollment.store.Claims;
import dev.matricula.shared.http.Caller;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.value.EmailAddress;
import dev.matricula.shared.value.Refusal;
import dev.matricula.shared.work.UnitOfWork;
import dev.matricula.shared.work.Work;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A person across cohorts, over HTTP. */
final class StudentRoutes {
  private record Me(
      String id,
      @Nullable String name,
      @Nullable EmailAddress email,
      boolean emailVerified,
      List<String> roles) {}

  private record EraseBody(EmailAddress email) {}

  private record Erased(int enrollments) {}

  private StudentRoutes() {}

  static Reply me(Work work, Request request) {
    Caller caller = request.caller();
    List<String> roles = Stream.of("staff", "lms").filter(caller.roles()::contains).toList();
    return Reply.ok(
        new Me(caller.subject(), caller.name(), caller.email(), caller.emailVerified(), roles));
  }

  static Reply own(Work work, Request request) {
    Caller caller = request.caller();
    return Reply.ok(
        EnrollmentView.page(
            work,
            request,
            Claims.enrollmentsOf(work, caller.keys()).stream()
                .filter(each -> caller.owns(each.applicant().keys()))
                .toList()));
  }

  static Reply search(Work work, Request request) {
    EmailAddress address =
        request
            .query("email", EmailAddress::new)
            .orElseThrow(() -> Refusal.invalid("email", "is required"));
    return Reply.ok(EnrollmentView.page(work, request, Claims.enrollmentsOf(work, address)));
  }

  static Reply erase(UnitOfWork unit, Request request) {
    return Reply.json(
        202, new Erased(EraseStudent.handle(unit, request.body(EraseBody.class).email())));
  }
}
