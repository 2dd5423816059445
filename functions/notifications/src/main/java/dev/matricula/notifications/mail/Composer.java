package dev.matricula.notifications.mail;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.CohortChange;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.shared.http.Templates;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Times;
import java.time.Instant;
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
    Recipient enrollment = requireNonNull(box.enrollment());
    Student student = requireNonNull(enrollment.student());
    Locale asked = Locale.forLanguageTag(student.locale());
    Locale locale =
        LANGUAGES.containsKey(asked.getLanguage()) && !asked.getCountry().isEmpty()
            ? asked
            : LANGUAGES.getOrDefault(asked.getLanguage(), Locale.UK);
    String folder = "mail/" + locale.getLanguage() + "/";
    Map<String, Object> values = values(enrollment, box.funds(), letter, locale);
    List<String> lines =
        Templates.render(folder + Json.word(letter.topic()) + ".txt", values).lines().toList();
    String link = link(box, letter);

    values.put("name", oneLine(requireNonNullElse(student.realName(), "")));
    values.put("named", student.realName() != null);
    values.put("greeting", Templates.render(folder + "greeting.txt", values).strip());
    values.put("language", locale.getLanguage());
    values.put("subject", lines.get(0));
    values.put("label", lines.get(1));
    values.put("link", link);
    values.put("linked", !link.isEmpty());
    values.put("paragraphs", lines.stream().skip(2).filter(line -> !line.isBlank()).toList());
    return new Mailer.Mail(
        student.email(),
        lines.get(0),
        Templates.render("mail/layout.txt", values),
        Templates.render("mail/layout.html", values));
  }

  private Map<String, Object> values(
      Recipient enrollment, Mailbox.Funds funds, Letter letter, Locale locale) {
    Map<String, Object> values = new HashMap<>();
    values.put("school", oneLine(school));
    values.put("title", oneLine(requireNonNullElse(letter.title(), enrollment.title())));
    values.put("price", enrollment.price().format(locale));
    Money due = requireNonNullElse(funds.due(), enrollment.price());
    values.put("due", due.format(locale));
    values.put("part_paid", !due.equals(enrollment.price()));
    values.put("closed", funds.status() == InvoiceStatus.CLOSED);
    values.put("owed", !funds.comingBack().isEmpty());
    List<String> owed = funds.comingBack().stream().map(each -> each.format(locale)).toList();
    values.put("coming_back", String.join(" + ", owed));
    values.put("new_start", letter.tellsOf(CohortChange.STARTS_AT));
    boolean confirmed = enrollment.status() == EnrollmentStatus.CONFIRMED;
    values.put("new_link", confirmed && letter.tellsOf(CohortChange.CLASSROOM_URL));
    values.put("has_link", enrollment.classroomUrl() != null);
    values.put("starts", Times.withZone(enrollment.startsAt(), enrollment.timeZone(), locale));
    if (enrollment.payBy() != null) {
      Instant deadline =
          Times.later(enrollment.payBy(), requireNonNullElse(funds.payBy(), enrollment.payBy()));
      values.put("deadline", Times.withZone(deadline, enrollment.timeZone(), locale));
    }
    if (enrollment.reason() != null) {
      values.put(Json.word(enrollment.reason()), true);
    }
    if (letter.refund() != null) {
      String transfer = letter.refund().bankReference();
      values.put("by_bank", transfer != null);
      values.put("referenced", transfer != null && !transfer.isEmpty());
      values.put("reference", oneLine(requireNonNullElse(transfer, "")));
      values.put("amount", letter.refund().amount().format(locale));
      values.put(Json.word(requireNonNull(letter.refund().cause())), true);
    }
    return values;
  }

  private String link(Mailbox box, Letter letter) {
    Recipient enrollment = requireNonNull(box.enrollment());
    return switch (letter.topic()) {
      case SEAT_HELD, REMINDER, EXTENDED, REOPENED ->
          baseUrl + "/pay/" + requireNonNull(box.payToken());
      case CONFIRMED, TRANSFERRED, COHORT_CHANGED ->
          enrollment.status() == EnrollmentStatus.CONFIRMED
              ? requireNonNullElse(enrollment.classroomUrl(), "")
              : "";
      case CERTIFICATE -> baseUrl + "/certificates/" + letter.detail();
      case NAME_NEEDED -> baseUrl + "/console#/mine";
      case WAITLISTED, EXPIRED, CANCELLED, REFUNDED -> "";
    };
  }

  /** A line break in a name or a title must not start a header or a paragraph. */
  private static String oneLine(String text) {
    return text.replaceAll("[\\p{Cntrl}\\v]+", " ").strip();
  }
}
