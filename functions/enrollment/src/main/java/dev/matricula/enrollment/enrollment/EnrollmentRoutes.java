package dev.matricula.enrollment.enrollment;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.enrollment.domain.Cancellation;
import dev.matricula.enrollment.domain.Correction;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.promo.Guesses;
import dev.matricula.enrollment.promo.PromoRoutes;
import dev.matricula.enrollment.student.CorrectStudent;
import dev.matricula.enrollment.student.Profiles;
import dev.matricula.shared.auth.Caller;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One enrollment over HTTP. */
public final class EnrollmentRoutes {

  private record TransferBody(CohortId cohortId, @Nullable Money surcharge) {}

  private EnrollmentRoutes() {}

  public static Reply enroll(UnitOfWork work, Request request) {
    EnrollBody body = request.body(EnrollBody.class);
    Caller caller = request.caller();
    Optional<String> guesser =
        body.promoCode() == null ? Optional.empty() : PromoRoutes.guesser(request);
    CohortId cohortId = request.id(CohortId::new);
    String subject = caller.subject();
    // The profile changes nothing about what must be read, so it is read with all the rest.
    ReadAhead.forCaller(
        work, body.request(cohortId, caller, Profiles.none(subject)), subject, guesser);
    guesser.ifPresent(who -> Guesses.requireFew(work, who));
    Enrollment enrollment =
        Enroll.handle(work, body.request(cohortId, caller, Profiles.of(work, subject)));
    return Reply.json(201, EnrollmentView.of(work, enrollment))
        .with("Location", request.baseUrl() + "/enrollments/" + enrollment.id());
  }

  public static Reply show(UnitOfWork work, Request request) {
    return reply(work, named(work, request));
  }

  public static Reply cancel(UnitOfWork work, Request request) {
    Cancellation wish = request.body(Cancellation.class);
    Enrollment enrollment = named(work, request);
    return request.caller().isStaff()
        ? reply(work, CancelEnrollment.byStaff(work, enrollment, wish))
        : reply(work, CancelEnrollment.byStudent(work, enrollment, wish));
  }

  public static Reply approve(UnitOfWork work, Request request) {
    request.noBody();
    return reply(work, DecideApplication.approve(work, named(work, request)));
  }

  public static Reply reject(UnitOfWork work, Request request) {
    request.noBody();
    return reply(work, DecideApplication.reject(work, named(work, request)));
  }

  public static Reply correct(UnitOfWork work, Request request) {
    Correction correction = PersonBody.correction(request);
    return reply(work, CorrectStudent.handle(work, named(work, request), correction));
  }

  public static Reply extend(UnitOfWork work, Request request) {
    Instant payBy = request.body(DeadlineBody.class).payBy();
    Enrollment held = named(work, request);
    return reply(work, Enrollments.save(work, held.take(held.sale().extend(payBy, work.now()))));
  }

  public static Reply transfer(UnitOfWork work, Request request) {
    EnrollmentId id = request.id(EnrollmentId::new);
    TransferBody body = request.body(TransferBody.class);
    return reply(work, TransferEnrollment.handle(work, id, body.cohortId(), body.surcharge()));
  }

  public static List<PersonKey> owners(UnitOfWork work, Request request) {
    return named(work, request).applicant().keys();
  }

  private static Enrollment named(UnitOfWork work, Request request) {
    return Enrollments.get(work, request.id(EnrollmentId::new));
  }

  private static Reply reply(UnitOfWork work, Enrollment enrollment) {
    return Reply.ok(EnrollmentView.of(work, enrollment));
  }
}
