package dev.matricula.enrollment.lambda;

import dev.matricula.enrollment.actions.AdvanceEnrollment;
import dev.matricula.enrollment.actions.Application;
import dev.matricula.enrollment.actions.CancelEnrollment;
import dev.matricula.enrollment.actions.Enroll;
import dev.matricula.enrollment.actions.TransferEnrollment;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.store.Enrollments;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.value.CohortId;
import dev.matricula.shared.value.Money;
import dev.matricula.shared.value.Refusal;
import dev.matricula.shared.work.Work;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One enrollment over HTTP. */
final class EnrollmentRoutes {
  private record CancelBody(@Nullable Money refund) {}

  private record ExtendBody(Instant payBy) {}

  private record TransferBody(CohortId cohortId) {}

  private EnrollmentRoutes() {}

  static Reply enroll(Work work, Request request) {
    EnrollBody body = request.body(EnrollBody.class);
    Enrollment enrollment =
        Enroll.handle(
            work,
            new Application(
                request.cohortId(),
                body.applicant(request.caller()),
                body.promoCode(),
                false,
                false));
    return Reply.json(201, EnrollmentView.of(work, enrollment))
        .with("Location", request.baseUrl() + "/enrollments/" + enrollment.id());
  }

  static Reply show(Work work, Request request) {
    return reply(work, own(work, request));
  }

  static Reply cancel(Work work, Request request) {
    Money refund = request.body(CancelBody.class).refund();
    Enrollment enrollment = own(work, request);
    if (request.caller().isStaff()) {
      return reply(work, CancelEnrollment.byStaff(work, enrollment, refund));
    } else if (refund != null) {
      throw Refusal.forbidden("Only staff may choose the refund.").with("field", "refund");
    }
    return reply(work, CancelEnrollment.byStudent(work, enrollment));
  }

  static Reply extend(Work work, Request request) {
    Instant payBy = request.body(ExtendBody.class).payBy();
    return reply(
        work,
        AdvanceEnrollment.handle(
            work, request.enrollmentId(), (enrollment, now) -> enrollment.extend(payBy, now)));
  }

  static Reply transfer(Work work, Request request) {
    return reply(
        work,
        TransferEnrollment.handle(
            work, request.enrollmentId(), request.body(TransferBody.class).cohortId()));
  }

  /** Another student's enrollment looks like none at all. */
  private static Enrollment own(Work work, Request request) {
    Enrollment enrollment = Enrollments.get(work, request.enrollmentId());
    if (!request.caller().maySee(enrollment.applicant().keys())) {
      throw Refusal.notFound("enrollment");
    }
    return enrollment;
  }

  private static Reply reply(Work work, Enrollment enrollment) {
    return Reply.ok(EnrollmentView.of(work, enrollment));
  }
}
