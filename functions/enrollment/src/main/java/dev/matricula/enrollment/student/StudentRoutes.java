package dev.matricula.enrollment.student;

import dev.matricula.enrollment.domain.Correction;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.enrollment.Claims;
import dev.matricula.enrollment.enrollment.EnrollmentView;
import dev.matricula.enrollment.enrollment.PersonBody;
import dev.matricula.shared.auth.Caller;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A person across cohorts, over HTTP. */
public final class StudentRoutes {
  private record Me(
      String id,
      @Nullable String name,
      @Nullable EmailAddress email,
      boolean emailVerified,
      @Nullable String locale,
      List<String> roles) {}

  private record MeBody(@Nullable String name, @Nullable String locale) {}

  private StudentRoutes() {}

  public static Reply me(UnitOfWork work, Request request) {
    Caller caller = request.caller();
    List<String> roles = Stream.of("staff", "lms").filter(caller.roles()::contains).toList();
    Profiles.Profile profile = Profiles.of(work, caller.subject());
    return Reply.ok(
        new Me(
            caller.subject(),
            profile.name() == null ? caller.name() : profile.name(),
            caller.email(),
            caller.emailVerified(),
            profile.locale() == null ? caller.locale() : profile.locale(),
            roles));
  }

  public static Reply correctMe(Transactions transactions, Request request) {
    MeBody body = request.body(MeBody.class);
    CorrectStudent.own(
        transactions,
        request.caller().subject(),
        new Correction(body.name(), PersonBody.verifiedAddress(request.caller()), body.locale()));
    return transactions.call(work -> me(work, request));
  }

  public static Reply own(UnitOfWork work, Request request) {
    Caller caller = request.caller();
    List<Enrollment> claimed = Claims.enrollmentsOf(work, caller.keys());
    List<Enrollment> owned =
        claimed.stream().filter(each -> caller.owns(each.applicant().keys())).toList();
    return Reply.ok(EnrollmentView.page(work, request, owned));
  }

  public static Reply search(UnitOfWork work, Request request) {
    EmailAddress address =
        request
            .query("email", EmailAddress::new)
            .orElseThrow(() -> Refusal.invalid("email", "is required"));
    return Reply.ok(EnrollmentView.page(work, request, Claims.enrollmentsOf(work, address)));
  }
}
