package dev.matricula.certification;

import dev.matricula.certification.pdf.CertificatePdf;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.shared.http.Advice;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.List;

/** Certificates over HTTP. */
final class CertificateRoutes {
  static final Advice NO_SUCH_CERTIFICATE =
      new Advice(
          "There is no certificate with this number",
          "Check the link against the certificate: its number has four groups of five letters and digits. Or scan its QR code. If that fails too, ask the school.");

  private CertificateRoutes() {}

  static List<PersonKey> owners(UnitOfWork work, Request request) {
    return Certificates.enrollment(work, request.id(EnrollmentId::new)).owners();
  }

  static Reply own(UnitOfWork work, Request request) {
    KnownEnrollment known = Certificates.enrollment(work, request.id(EnrollmentId::new));
    List<String> numbers = known.numbers();
    if (numbers.isEmpty() && !known.withheld().isEmpty()) {
      throw Refusal.notYet("payment_needed", "The certificate waits for the last instalment.");
    }
    if (numbers.isEmpty()) {
      throw Refusal.notFound("certificate");
    }
    Certificate latest = Certificates.get(work, numbers.get(numbers.size() - 1));
    if (latest.status() == Certificate.Status.AWAITING_NAME) {
      throw Refusal.notYet(
          "name_needed",
          "The certificate waits for the student's name. They can give it with PUT /me, and staff with PATCH /enrollments/{id}/student.");
    }
    return reply(request, latest);
  }

  static Reply verify(UnitOfWork work, Request request, String school) {
    Certificate certificate = Certificates.get(work, request.path("number"));
    return request.wantsPage()
        ? CertificatePage.render(200, certificate, Wording.of(certificate, school, request))
        : reply(request, certificate);
  }

  static Reply pdf(UnitOfWork work, Request request, String school) {
    Certificate certificate = Certificates.get(work, request.path("number"));
    Wording wording = Wording.of(certificate, school, request);
    if (request.wantsPage() && certificate.status() != Certificate.Status.VALID) {
      return CertificatePage.render(409, certificate, wording);
    }
    certificate.requireValid();
    return Reply.file("application/pdf", CertificatePdf.of(wording))
        .with(
            "Content-Disposition", "inline; filename=\"certificate-" + wording.number() + ".pdf\"");
  }

  static Reply revoke(UnitOfWork work, Request request) {
    RevokeCertificate revoke = request.body(RevokeCertificate.class);
    return reply(request, revoke.handle(work, request.path("number")));
  }

  static Reply rename(UnitOfWork work, Request request) {
    RenameCertificate rename = request.body(RenameCertificate.class);
    return reply(request, rename.handle(work, request.path("number")));
  }

  private static Reply reply(Request request, Certificate certificate) {
    return Reply.ok(CertificateView.of(certificate, request));
  }
}
