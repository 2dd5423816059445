package dev.matricula.enrollment.roster;

import dev.matricula.enrollment.roster.Header.Heading;
import dev.matricula.enrollment.roster.file.SheetRow;
import dev.matricula.shared.kernel.Refusal;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Stops an import that would pass over a column which may say who has paid. */
final class UnreadPayments {
  /** How words for paying begin, as {@link Words} folds them. */
  private static final Pattern PAYING =
      Pattern.compile(
          "(un)?paid|pay|(be|ge|an|ein)?zahl(t|ung)|paie|regle|pag[aoi]|(za|o|w)?płat|(za|o|w)?płac"
              + "|betaal|betal|(пере|пред|до)?(о|с|у|за)?пла[тч](?!форм)");

  /** Under these, an x only marks a row, as a dash does anywhere. */
  private static final Set<String> NOTES =
      Words.values("notes, note, comments, comment, notizen, notas, uwagi, примітки, примечания");

  private UnreadPayments() {}

  static void refuse(Header header, List<SheetRow> people, BitSet checkboxes) {
    Optional<Heading> paid = header.heading(Column.PAID);
    for (Heading heading : header.headings()) {
      if (heading.mapped()
          || (heading.column() != Column.UNKNOWN && heading.column() != Column.STATUS)) {
        continue;
      }
      if (paid.isPresent()) {
        refuseContradiction(paid.get(), heading, people);
      } else if (maySayWhoPaid(heading, people) || checkboxes.get(heading.index())) {
        throw Refusal.unprocessable(
                "unmapped_column",
                "The column %s may say who has paid. If it does, send columns=%s:paid, and if not, columns=%2$s:ignore."
                    .formatted(heading.quoted(), heading.label()))
            .with("field", "columns")
            .with("column", heading.label());
      }
    }
  }

  private static boolean maySayWhoPaid(Heading heading, List<SheetRow> people) {
    List<String> cells =
        people.stream().map(heading::cell).filter(cell -> !cell.isEmpty()).toList();
    List<PaidWord> words = cells.stream().map(PaidWord::of).toList();
    // Among other numbers, 0 and 1 are numbers too.
    boolean counts = words.contains(PaidWord.NUMBER);
    long answers =
        cells.stream()
            .filter(cell -> !(counts && Character.isDigit(cell.charAt(0))))
            .filter(cell -> PaidWord.of(cell).isAnswer())
            .count();
    boolean notes = NOTES.contains(Words.value(heading.label()));
    boolean placeholders =
        cells.stream()
            .allMatch(
                cell -> cell.matches("\\p{Pd}") || (notes && PaidWord.of(cell) == PaidWord.CROSS));
    return !placeholders
        && (2 * answers > cells.size()
            || words.stream().anyMatch(PaidWord::speaksOfMoney)
            || isAboutPaying(heading));
  }

  private static void refuseContradiction(Heading paid, Heading other, List<SheetRow> people) {
    boolean aboutPaying = isAboutPaying(other);
    for (SheetRow row : people) {
      PaidWord first = PaidWord.of(paid.cell(row));
      PaidWord second = PaidWord.of(other.cell(row));
      boolean differs =
          (second.speaksOfMoney() || (aboutPaying && second.isAnswer()))
              && (first.isAnswer() || first == PaidWord.BLANK)
              && first.isYes() != second.isYes();
      boolean unmarked = first == PaidWord.BLANK && aboutPaying && second == PaidWord.NUMBER;
      if (differs || unmarked) {
        throw Refusal.unprocessable(
                "ambiguous_column",
                "In row %d, the columns %s and %s may disagree on whether they have paid. Correct the file, or send columns=%s:ignore."
                    .formatted(row.number(), paid.quoted(), other.quoted(), other.label()))
            .with("field", "paid")
            .with("column", other.label());
      }
    }
  }

  private static boolean isAboutPaying(Heading heading) {
    return Words.in(heading.label()).stream().anyMatch(word -> PAYING.matcher(word).lookingAt());
  }
}
