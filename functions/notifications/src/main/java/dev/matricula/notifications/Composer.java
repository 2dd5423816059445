package dev.matricula.notifications;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.matricula.shared.events.CohortFacts;
import dev.matricula.shared.events.EnrollmentFacts;
import dev.matricula.shared.http.Templates;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.value.Student;
import dev.matricula.shared.value.Times;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Writes a letter in the student's language. A template's first line is the subject, its second the
 * label of the link, and the rest the text, which the HTML layout escapes and wraps.
 */
record Composer(String school, String baseUrl) {
  private static final Map<String, Locale> LANGUAGES =
      Map.of("en", Locale.UK, "ru", Locale.forLanguageTag("ru"), "uk", Locale.forLanguageTag("uk"));

  Mailer.Mail compose(Mailbox box, Letter letter) {
    EnrollmentFacts enrollment = requireNonNull(box.enrollment());
    Student student = requireNonNull(enrollment.student());
    Locale asked = Locale.forLanguageTag(student.locale());
    Locale locale =
        LANGUAGES.containsKey(asked.getLanguage()) && !asked.getCountry().isEmpty()
            ? asked
            : LANGUAGES.getOrDefault(asked.getLanguage(), Locale.UK);
    String folder = "mail/" + locale.getLanguage() + "/";
    Map<String, Object> values = values(enrollment, letter, locale);
    List<String> lines =
        Templates.render(folder + Json.word(letter.topic()) + ".txt", values).lines().toList();
    String link = link(box, letter);

    values.put("name", oneLine(requireNonNullElse(student.name(), "")));
    values.put("named", student.name() != null);
    values.put("greeting", Templates.render(folder + "greeting.txt", values).strip());
    values.putAll(
        Map.of(
            "language",
            locale.getLanguage(),
            "subject",
            lines.get(0),
            "label",
            lines.get(1),
            "link",
            link,
            "linked",
            !link.isEmpty(),
            "paragraphs",
            lines.stream().skip(2).filter(line -> !line.isBlank()).toList()));
    return new Mailer.Mail(
        student.email(),
        lines.get(0),
        Templates.render("mail/layout.txt", values),
        Templates.render("mail/layout.html", values));
  }

  private Map<String, Object> values(EnrollmentFacts enrollment, Letter letter, Locale locale) {
    CohortFacts cohort = enrollment.cohort();
    Map<String, Object> values = new HashMap<>();
    values.put("school", oneLine(school));
    values.put("title", oneLine(requireNonNullElse(letter.title(), cohort.title())));
    values.put("price", enrollment.price().format(locale));
    values.put("starts", Times.withZone(cohort.startsAt(), cohort.timeZone(), locale));
    if (enrollment.payBy() != null) {
      values.put("deadline", Times.withZone(enrollment.payBy(), cohort.timeZone(), locale));
    }
    if (enrollment.reason() != null) {
      values.put(Json.word(enrollment.reason()), true);
    }
    if (letter.refund() != null) {
      values.put("amount", letter.refund().amount().format(locale));
      values.put(Json.word(requireNonNull(letter.refund().cause())), true);
    }
    return values;
  }

  private String link(Mailbox box, Letter letter) {
    return switch (letter.topic()) {
      case SEAT_HELD, REMINDER, EXTENDED -> baseUrl + "/pay/" + box.payToken().orElseThrow();
      case CONFIRMED, TRANSFERRED ->
          requireNonNullElse(requireNonNull(box.enrollment()).cohort().classroomUrl(), "");
      case CERTIFICATE -> baseUrl + "/certificates/" + letter.detail();
      case WAITLISTED, EXPIRED, CANCELLED, REFUNDED -> "";
    };
  }

  /** A line break in a name or a title must not start a header or a paragraph. */
  private static String oneLine(String text) {
    return text.replaceAll("[\\p{Cntrl}\\v]+", " ").strip();
  }
}
