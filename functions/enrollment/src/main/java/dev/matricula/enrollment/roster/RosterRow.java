package dev.matricula.enrollment.roster;

import dev.matricula.enrollment.actions.Application;
import dev.matricula.enrollment.domain.Applicant;
import dev.matricula.enrollment.domain.PromoCode;
import dev.matricula.shared.value.CohortId;
import dev.matricula.shared.value.EmailAddress;
import dev.matricula.shared.value.Refusal;
import dev.matricula.shared.value.Student;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One person in a roster, still as text.
 *
 * @param number as a spreadsheet shows it
 * @param spills it has cells beyond the last heading
 */
record RosterRow(int number, Map<Column, String> cells, boolean spills) {
  private static final Set<String> YES = Set.of("yes", "y", "true", "1", "да", "так", "истина");
  private static final Set<String> NO = Set.of("no", "n", "false", "0", "нет", "ні", "ложь");

  String email() {
    return cells.getOrDefault(Column.EMAIL, "");
  }

  Application application(CohortId cohortId, boolean quiet) {
    if (spills) {
      throw Refusal.unprocessable(
          "too_many_cells",
          "The row has more cells than the header. Put a value that holds the separator in quotes.");
    }
    EmailAddress address =
        Refusal.naming("email", () -> new EmailAddress(email().replaceFirst("(?i)^mailto:", "")));
    Student student =
        new Student(studentId(), name(), address, cells.getOrDefault(Column.LOCALE, "en"));
    String code = cells.get(Column.PROMO_CODE);
    return new Application(
        cohortId,
        Applicant.namedByStaff(student),
        code == null ? null : Refusal.naming("promo_code", () -> new PromoCode.Name(code)),
        paid(),
        quiet);
  }

  /** Beside a column of last names, a column headed "name" holds first names. */
  private @Nullable String name() {
    String first = cells.getOrDefault(Column.NAME, cells.getOrDefault(Column.FIRST_NAME, ""));
    String last = cells.getOrDefault(Column.LAST_NAME, "");
    boolean whole =
        cells.containsKey(Column.NAME)
            && (cells.containsKey(Column.FIRST_NAME)
                || (" " + first + " ").contains(" " + last + " "));
    String name = whole ? first : (first + " " + last).strip();
    return name.isEmpty() ? null : name;
  }

  /** A spreadsheet turns a long id into 1.08E+20, from which it cannot be had again. */
  private @Nullable String studentId() {
    String id = cells.get(Column.STUDENT_ID);
    if (id != null && id.matches("\\d([.,]\\d+)?[Ee]\\+\\d+")) {
      throw Refusal.invalid(
          "student_id", "was rounded by the spreadsheet. Format its column as text");
    }
    return id == null ? null : whole(id);
  }

  /** A column that was taken for numbers may have 12 as 12.0. */
  private static String whole(String cell) {
    return cell.replaceFirst("^(\\d+)[.,]0+$", "$1");
  }

  private boolean paid() {
    String word = whole(cells.getOrDefault(Column.PAID, "no")).toLowerCase(Locale.ROOT);
    if (!YES.contains(word) && !NO.contains(word)) {
      throw Refusal.invalid("paid", "must be yes or no");
    }
    return YES.contains(word);
  }
}
