package dev.matricula.enrollment.roster;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.enrollment.domain.Applicant;
import dev.matricula.enrollment.domain.PromoCode;
import dev.matricula.enrollment.enrollment.SeatRequest;
import dev.matricula.enrollment.roster.Header.Heading;
import dev.matricula.enrollment.roster.file.Look.Strike;
import dev.matricula.enrollment.roster.file.SheetRow;
import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.kernel.Refusal;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One person in a roster, still as text. */
record RosterRow(SheetRow row, Header header) {
  private static final Set<String> ENDED =
      Words.values(
          """
          cancelled, canceled, expired, withdrawn, dropped, refunded, rejected, storniert, abgemeldet
          abgesagt, abgelaufen, annulé, annulée, expiré, cancelado, cancelada, anulado, caducado, baja
          annullato, annullata, scaduto, ritirato, expirado, anulowano, anulowany, anulowane
          rezygnacja, geannuleerd, verlopen, afgemeld, скасовано, відмова, отменено, отменён, отмена
          отказ
          """);

  private static final Set<Column> STRUCK_ON_LEAVING =
      Set.of(Column.EMAIL, Column.NAME, Column.NAME_OR_PART, Column.FIRST_NAME, Column.LAST_NAME);

  /** As in #N/A, #REF! and #ЗНАЧ!. */
  private static final Pattern FORMULA_ERROR = Pattern.compile("#[¡¿]?\\p{Lu}[\\p{Lu}/0_.]+[!?]?");

  /** What is left of letters that the file's charset did not have. */
  private static final Pattern LOST_LETTERS = Pattern.compile("\\?[?\\p{L}]|\uFFFD");

  int number() {
    return row.number();
  }

  String email() {
    return AddressCell.of(cell(Column.EMAIL)).address();
  }

  @Nullable String name() {
    String name = FullName.of(this::cell);
    String known = name.isEmpty() ? AddressCell.of(cell(Column.EMAIL)).name() : name;
    return known.isEmpty() ? null : known;
  }

  /** Why the row is not meant to be imported, if that is so. */
  Optional<String> reasonToSkip() {
    if (row.hidden()) {
      return Optional.of("The row is hidden or filtered out. Show it, and import the file again.");
    } else if (STRUCK_ON_LEAVING.stream().anyMatch(column -> strike(column) == Strike.WHOLE)) {
      return Optional.of(
          "The address or name is struck out. To enroll them, remove the line through it.");
    } else if (strike(Column.STATUS) == Strike.NONE
        && ENDED.contains(Words.value(cell(Column.STATUS)))) {
      return Optional.of("Its status says that the enrollment has ended.");
    } else if (email().isEmpty() && name() == null && !cell(Column.ENROLLMENT_ID).isEmpty()) {
      return Optional.of("The student has been erased.");
    }
    return Optional.empty();
  }

  /** Whose row it is, if its address can be read. */
  Optional<PersonKey> person() {
    try {
      return Optional.of(PersonKey.of(address()));
    } catch (Refusal noAddress) {
      return Optional.empty();
    }
  }

  SeatRequest request(CohortId cohortId, PaidColumn paid, boolean quiet) {
    requireWholeCells();
    String locale = cell(Column.LOCALE);
    Student student = new Student(studentId(), name(), address(), locale.isEmpty() ? "en" : locale);
    if (student.name() != null && LOST_LETTERS.matcher(student.name()).find()) {
      throw Refusal.invalid(
          "name", "lost letters when the file was saved. Save the original as CSV UTF-8 or .xlsx");
    }
    String code = cell(Column.PROMO_CODE);
    return new SeatRequest(
        cohortId,
        Applicant.namedByStaff(student),
        code.isEmpty() ? null : Refusal.naming("promo_code", () -> new PromoCode.Name(code)),
        paid.read(cell(Column.PAID)),
        quiet,
        SeatRequest.Choices.NONE);
  }

  private EmailAddress address() {
    return Refusal.naming("email", () -> new EmailAddress(email()));
  }

  private void requireWholeCells() {
    if (number() < header.row().number()) {
      throw Refusal.unprocessable(
          "above_header", "The row is above the header. If it is a student, move it below.");
    } else if (row.cells().lastKey() >= header.row().width()) {
      throw Refusal.unprocessable(
          "too_many_cells",
          "The row has more cells than the header. Put a value that holds the separator in quotes.");
    }
    for (Heading heading : header.headings()) {
      if (heading.column().isRead() && FORMULA_ERROR.matcher(heading.cell(row)).matches()) {
        throw Refusal.invalid(
            heading.column().word(),
            "is a formula that failed or has no saved result. Type the value in its place");
      } else if (heading.column().isRead() && strike(heading.column()) != Strike.NONE) {
        throw Refusal.invalid(
            heading.column().word(),
            "has struck-out text. Delete that text, or remove the line through it");
      }
    }
  }

  /** A spreadsheet turns 12 into 12.0, and a long id into 1.08E+20, from which it is lost. */
  private @Nullable String studentId() {
    String id = cell(Column.STUDENT_ID);
    if (id.matches("\\d([.,]\\d+)?[Ee]\\+\\d+")) {
      throw Refusal.invalid(
          "student_id", "was rounded by the spreadsheet. Format its column as text");
    }
    return id.isEmpty() ? null : id.replaceFirst("^(\\d+)[.,]0+$", "$1");
  }

  private Strike strike(Column column) {
    return cell(column).isEmpty() ? Strike.NONE : header.look(row, column).strike();
  }

  private String cell(Column column) {
    return header.cell(row, column);
  }
}
