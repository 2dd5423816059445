package dev.matricula.certification;

import static dev.matricula.shared.http.Permission.PUBLIC;
import static dev.matricula.shared.http.Permission.STAFF;
import static dev.matricula.shared.http.Route.get;
import static dev.matricula.shared.http.Route.post;

import dev.matricula.contracts.enrollment.EnrollmentEvents;
import dev.matricula.contracts.learning.AccessEvents;
import dev.matricula.shared.http.HttpFunction;
import dev.matricula.shared.http.Permission;
import dev.matricula.shared.lambda.Context;
import dev.matricula.shared.platform.AwsPlatform;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.queue.EventFunction;
import dev.matricula.shared.store.Kind;
import java.util.List;

/** Certificates that anyone can verify. */
public final class CertificationContext implements Context {

  @Override
  public List<Kind<?>> kinds() {
    return List.of(Certificates.KIND, Certificates.AWARD, Certificates.ENROLLMENT);
  }

  /** The routes of certificates. */
  public static final class Api extends HttpFunction {
    public Api() {
      this(new AwsPlatform());
    }

    public Api(Platform platform) {
      super(
          platform,
          List.of(
              get(
                  "/enrollments/{id}/certificate",
                  Permission.ownerOf("certificate", CertificateRoutes::owners),
                  CertificateRoutes::own),
              get(
                      "/certificates/{number}",
                      PUBLIC,
                      (work, request) ->
                          CertificateRoutes.verify(work, request, platform.setting("SCHOOL_NAME")))
                  .withAdvice(CertificateRoutes.NO_SUCH_CERTIFICATE),
              post("/certificates/{number}/revoke", STAFF, CertificateRoutes::revoke),
              post("/certificates/{number}/rename", STAFF, CertificateRoutes::rename)));
    }
  }

  /** Draws the PDF on request, in a function of its own, so that issuing never waits for it. */
  public static final class Pdf extends HttpFunction {
    public Pdf() {
      this(new AwsPlatform());
    }

    public Pdf(Platform platform) {
      super(
          platform,
          List.of(
              get(
                      "/certificates/{number}/pdf",
                      PUBLIC,
                      (work, request) ->
                          CertificateRoutes.pdf(work, request, platform.setting("SCHOOL_NAME")))
                  .withAdvice(CertificateRoutes.NO_SUCH_CERTIFICATE)));
    }
  }

  /** What certification does about events. */
  public static final class Events extends EventFunction {
    public Events() {
      this(new AwsPlatform());
    }

    public Events(Platform platform) {
      super(platform);
      on(
          List.of(AccessEvents.COURSE_COMPLETED),
          (work, completed) -> IssueCertificate.handle(work, completed.data()));
      on(
          List.of(EnrollmentEvents.PAID_OFF),
          (work, paid) ->
              IssueCertificate.paidOff(work, paid.data().enrollmentId(), paid.aggregateVersion()));
      on(List.of(EnrollmentEvents.CORRECTED), FollowStudent::corrected);
      on(List.of(EnrollmentEvents.ERASED), FollowStudent::erased);
      on(List.of(EnrollmentEvents.CANCELLED, EnrollmentEvents.EXPIRED), FollowStudent::ended);
      on(List.of(EnrollmentEvents.RESTATED), FollowStudent::restated);
    }
  }
}
