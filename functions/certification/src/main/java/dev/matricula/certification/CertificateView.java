package dev.matricula.certification;

import dev.matricula.shared.http.Request;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A certificate as anyone with its number may see it. */
record CertificateView(
    String number,
    @Nullable String name,
    String cohortTitle,
    Instant issuedAt,
    Certificate.Status status,
    String verifyUrl) {
  static CertificateView of(Certificate certificate, Request request) {
    return new CertificateView(
        certificate.number(),
        certificate.name(),
        certificate.cohortTitle(),
        certificate.issuedAt(),
        certificate.status(),
        request.baseUrl() + "/certificates/" + certificate.number());
  }
}
