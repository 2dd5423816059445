package dev.matricula.certification;

import dev.matricula.shared.events.Events;
import dev.matricula.shared.http.Access;
import dev.matricula.shared.http.HttpFunction;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.http.Route;
import dev.matricula.shared.platform.AwsPlatform;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.value.Refusal;
import dev.matricula.shared.value.Rules;
import dev.matricula.shared.value.Student;
import dev.matricula.shared.work.Work;
import java.util.List;

/** The routes of certificates. */
public final class CertificationApi extends HttpFunction {
  record RevokeBody(String reason) {
    RevokeBody {
      Rules.text("reason", reason, 500);
    }
  }

  record RenameBody(String name) {
    RenameBody {
      Rules.text("name", name, Student.NAME_LIMIT);
    }
  }

  public CertificationApi() {
    this(new AwsPlatform());
  }

  public CertificationApi(Platform platform) {
    super(
        platform,
        List.of(
            Route.get("/enrollments/{id}/certificate", Access.OWN, CertificationApi::own),
            Route.get(
                "/certificates/{number}",
                Access.PUBLIC,
                (work, request) -> verify(work, request, platform.setting("SCHOOL_NAME"))),
            Route.post("/certificates/{number}/revoke", Access.STAFF, CertificationApi::revoke),
            Route.post("/certificates/{number}/rename", Access.STAFF, CertificationApi::rename)));
  }

  private static Reply own(Work work, Request request) {
    Certificates.Folder folder = Certificates.folder(work, request.enrollmentId());
    if (folder.numbers().isEmpty() || !request.caller().maySee(folder.owners())) {
      throw Refusal.notFound("certificate");
    }
    return reply(
        request, Certificates.get(work, folder.numbers().get(folder.numbers().size() - 1)));
  }

  private static Reply verify(Work work, Request request, String school) {
    Certificate certificate = named(work, request);
    return request.header("Accept").orElse("").contains("text/html")
        ? CertificatePage.render(certificate, Wording.of(certificate, school, request))
        : reply(request, certificate);
  }

  private static Reply revoke(Work work, Request request) {
    String reason = request.body(RevokeBody.class).reason();
    return reply(
        request,
        Certificates.save(work, Events.CERTIFICATE_REVOKED, named(work, request).revoke(reason)));
  }

  private static Reply rename(Work work, Request request) {
    String name = request.body(RenameBody.class).name();
    return reply(
        request,
        Certificates.save(work, Events.CERTIFICATE_RENAMED, named(work, request).rename(name)));
  }

  private static Certificate named(Work work, Request request) {
    return Certificates.get(work, request.path("number"));
  }

  private static Reply reply(Request request, Certificate certificate) {
    return Reply.ok(CertificateView.of(certificate, request));
  }
}
