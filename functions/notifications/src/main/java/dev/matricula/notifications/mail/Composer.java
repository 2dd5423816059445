package dev.matricula.notifications.mail;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.Student;
import dev.matricula.notifications.mail.Letter.Topic;
import dev.matricula.shared.http.Templates;
import dev.matricula.shared.json.Json;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes a letter in its reader's language. A template's first line is the subject, its second the
 * labels of its links with a bar between them, and the rest the text, which the HTML layout escapes
 * and wraps.
 */
record Composer(String school, String baseUrl) {
  private static final Map<String, Locale> LANGUAGES =
      Map.of("en", Locale.UK, "ru", Locale.forLanguageTag("ru"), "uk", Locale.forLanguageTag("uk"));

  Mailer.Mail compose(Mailbox box, Letter letter) {
    Recipient recipient = requireNonNull(box.enrollment());
    Student student = requireNonNull(recipient.student());
    Locale asked = Locale.forLanguageTag(student.locale());
    Locale locale =
        LANGUAGES.containsKey(asked.getLanguage()) && !asked.getCountry().isEmpty()
            ? asked
            : LANGUAGES.getOrDefault(asked.getLanguage(), Locale.UK);
    String folder = "mail/" + locale.getLanguage() + "/";
    Map<String, Object> values = TemplateValues.of(box, letter, locale);
    List<String> lines =
        Templates.render(folder + template(recipient, letter), values).lines().toList();

    values.put("school", TemplateValues.oneLine(school));
    values.put("name", TemplateValues.oneLine(requireNonNullElse(student.realName(), "")));
    values.put("named", student.realName() != null);
    values.put("greeting", Templates.render(folder + "greeting.txt", values).strip());
    values.put("language", locale.getLanguage());
    values.put("subject", lines.get(0));
    values.put("links", labelled(links(box, letter), lines.get(1)));
    values.put("paragraphs", lines.stream().skip(2).filter(line -> !line.isBlank()).toList());
    return new Mailer.Mail(
        student.email(),
        lines.get(0),
        Templates.render("mail/layout.txt", values),
        Templates.render("mail/layout.html", values));
  }

  /** A change of cohort reads the same to everyone. */
  private static String template(Recipient recipient, Letter letter) {
    boolean aboutAnOrder = recipient.isBuyer() && letter.topic() != Topic.COHORT_CHANGED;
    return (aboutAnOrder ? "order/" : "") + Json.word(letter.topic()) + ".txt";
  }

  /** In the order of the template's labels. One that is not for this reader is empty. */
  private List<String> links(Mailbox box, Letter letter) {
    Recipient recipient = requireNonNull(box.enrollment());
    String classroom =
        recipient.hasAccess() ? requireNonNullElse(recipient.classroomUrl(), "") : "";
    return switch (letter.topic()) {
      case SEAT_HELD, REMINDER, EXTENDED, REOPENED -> List.of(payLink(box));
      case ON_ACCOUNT, CREDIT_EXTENDED, DUE_SOON, OVERDUE, SUSPENDED -> List.of(laterPayLink(box));
      case CONFIRMED, TRANSFERRED -> List.of(classroom, laterPayLink(box));
      case RESUMED, COHORT_CHANGED -> List.of(classroom);
      case CERTIFICATE -> List.of(baseUrl + "/certificates/" + letter.detail());
      case NAME_NEEDED -> List.of(baseUrl + "/console#/mine");
      default -> List.of();
    };
  }

  private String payLink(Mailbox box) {
    return baseUrl + "/pay/" + requireNonNull(box.payToken());
  }

  private String laterPayLink(Mailbox box) {
    boolean owing = requireNonNull(box.enrollment()).owing() != null && box.funds().next() != null;
    return owing && !box.funds().processing() ? payLink(box) : "";
  }

  private static List<Map<String, String>> labelled(List<String> links, String line) {
    List<String> labels = Stream.of(line.split("\\|")).map(String::strip).toList();
    return IntStream.range(0, links.size())
        .filter(at -> !links.get(at).isEmpty())
        .mapToObj(at -> Map.of("label", labels.get(at), "link", links.get(at)))
        .toList();
  }
}
