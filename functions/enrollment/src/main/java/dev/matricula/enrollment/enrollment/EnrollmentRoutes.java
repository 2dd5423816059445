package dev.matricula.enrollment.enrollment;

import com.google.gson.JsonElement;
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
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One enrollment over HTTP. */
public final class EnrollmentRoutes {

  private record ExtendBody(Instant payBy) {}

  private record TransferBody(CohortId cohortId) {}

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
        work, body.application(cohortId, caller, Profiles.none(subject)), subject, guesser);
    guesser.ifPresent(who -> Guesses.requireFew(work, who));
    Enrollment enrollment =
        Enroll.handle(work, body.application(cohortId, caller, Profiles.of(work, subject)));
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

  public static Reply correct(UnitOfWork work, Request request) {
    Correction correction = request.body(Correction.class);
    for (Map.Entry<String, JsonElement> field : request.objectBody().entrySet()) {
      if (field.getValue().isJsonNull()) {
        throw Refusal.invalid(field.getKey(), "cannot be removed");
      }
    }
    return reply(work, CorrectStudent.handle(work, named(work, request), correction));
  }

  public static Reply extend(UnitOfWork work, Request request) {
    Instant payBy = request.body(ExtendBody.class).payBy();
    return reply(work, ExtendDeadline.handle(work, request.id(EnrollmentId::new), payBy));
  }

  public static Reply transfer(UnitOfWork work, Request request) {
    EnrollmentId id = request.id(EnrollmentId::new);
    CohortId target = request.body(TransferBody.class).cohortId();
    return reply(work, TransferEnrollment.handle(work, id, target));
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
