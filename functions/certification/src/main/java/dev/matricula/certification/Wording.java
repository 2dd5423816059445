package dev.matricula.certification;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.shared.http.Request;
import dev.matricula.shared.value.Times;
import java.text.Normalizer;
import java.util.Locale;

/** What a certificate says, the same on the page and in the PDF. */
record Wording(String school, String name, String title, String date, String number, String link) {
  static Wording of(Certificate certificate, String school, Request request) {
    return new Wording(
        line(school),
        line(requireNonNullElse(certificate.name(), "")),
        line(certificate.cohortTitle()),
        Times.date(certificate.issuedAt(), certificate.timeZone(), Locale.UK),
        certificate.number(),
        CertificateView.of(certificate, request).verifyUrl());
  }

  /** Composed, so that an accented letter is one glyph. */
  private static String line(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC)
        .replaceAll("[\\p{Cc}\\h\\v]+", " ")
        .strip();
  }
}
