package dev.matricula.certification;

import static java.util.Objects.requireNonNullElse;
import static java.util.regex.Matcher.quoteReplacement;

import dev.matricula.shared.http.Request;
import dev.matricula.shared.kernel.Times;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** What a certificate says, the same on the page and in the PDF. */
public record Wording(
    String school, String name, String title, String date, String number, String link) {
  /** Composing would turn a variant in a family name, such as U+FA19, into the common character. */
  private static final Pattern COMPOSABLE =
      Pattern.compile(
          "[^\\p{InCJKCompatibilityIdeographs}\\p{InCJKCompatibilityIdeographsSupplement}]+");

  static Wording of(Certificate certificate, String school, Request request) {
    return new Wording(
        line(school),
        line(requireNonNullElse(certificate.name(), "")),
        line(certificate.cohortTitle()),
        Times.date(certificate.issuedAt(), certificate.timeZone(), Locale.UK),
        certificate.number(),
        CertificateView.of(certificate, request).verifyUrl());
  }

  /** Composed, so that a search finds an accented letter however it was typed. */
  private static String line(String text) {
    return COMPOSABLE
        .matcher(text)
        .replaceAll(
            part -> quoteReplacement(Normalizer.normalize(part.group(), Normalizer.Form.NFC)))
        .replaceAll("[\\p{Cc}\\h\\v]+", " ")
        .strip();
  }
}
