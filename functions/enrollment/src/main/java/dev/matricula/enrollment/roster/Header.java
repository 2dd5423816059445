package dev.matricula.enrollment.roster;

import dev.matricula.enrollment.roster.file.Look;
import dev.matricula.enrollment.roster.file.Sheet;
import dev.matricula.enrollment.roster.file.SheetRow;
import dev.matricula.shared.kernel.Refusal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A row of a sheet, taken as its header: each column that holds anything, and what it is. */
record Header(Sheet sheet, SheetRow row, List<Heading> headings, ColumnMapping mapping) {
  static final int WITHIN = 50;
  private static final int COLUMN_LIMIT = 500;
  private static final int LISTED = 40;

  /**
   * @param label differs from every other. A blank or repeated heading goes by its letter.
   * @param mapped the caller said what it is
   */
  record Heading(int index, String label, Column column, boolean mapped) {
    String cell(SheetRow row) {
      return row.cell(index);
    }

    String quoted() {
      return "\"" + label + "\"";
    }
  }

  /** The first row that has both an address column and a name column. */
  static Optional<Header> find(Sheet sheet, ColumnMapping mapping) {
    return candidates(sheet, mapping).filter(Header::isComplete).findFirst();
  }

  /** A row with an address in it is a person, or a title that names the teacher. */
  static Stream<Header> candidates(Sheet sheet, ColumnMapping mapping) {
    SortedSet<Integer> used = new TreeSet<>();
    sheet.rows().forEach(row -> used.addAll(row.cells().keySet()));
    return sheet.rows().stream()
        .limit(WITHIN)
        .filter(row -> !AddressCell.anyIn(row))
        .map(row -> of(sheet, row, used.headSet(row.width()), mapping));
  }

  /** Another row of the sheet, taken as a header. */
  Header at(SheetRow other) {
    return of(sheet, other, other.cells().keySet(), mapping);
  }

  @Nullable String sheetName() {
    return sheet.name() == null ? null : Excerpt.heading(sheet.name());
  }

  boolean has(Column column) {
    return heading(column).isPresent();
  }

  boolean isComplete() {
    return has(Column.EMAIL)
        && headings.stream().anyMatch(each -> each.column().isEnoughForAName());
  }

  Optional<Heading> heading(Column column) {
    return headings.stream().filter(each -> each.column() == column).findFirst();
  }

  /** Empty if there is no such column. */
  String cell(SheetRow below, Column column) {
    return heading(column).map(each -> each.cell(below)).orElse("");
  }

  /** Unlike a row of totals, or boxes that run on below the last person. */
  boolean isPerson(SheetRow below) {
    return cell(below, Column.EMAIL).contains("@");
  }

  Look look(SheetRow below, Column column) {
    return heading(column).map(each -> below.looks().get(each.index())).orElse(Look.PLAIN);
  }

  /** For messages. */
  String listed() {
    return headings.stream().limit(LISTED).map(Heading::quoted).collect(Collectors.joining(", "))
        + (headings.size() > LISTED ? " and more" : "");
  }

  void requireMappedHeadings() {
    Optional<String> absent = mapping.absentFrom(headings.stream().map(Heading::label).toList());
    if (absent.isPresent()) {
      throw Refusal.invalid(
          "columns",
          "names \"%s\", which is not a heading. The headings are %s, and the targets are %s"
              .formatted(absent.get(), listed(), ColumnMapping.targets(", ")));
    }
  }

  void requireOneOfEach() {
    if (headings.size() > COLUMN_LIMIT) {
      throw Refusal.tooLarge("A roster may have at most " + COLUMN_LIMIT + " columns.");
    }
    for (Heading heading : headings) {
      String word = heading.column().word();
      List<Heading> alike =
          headings.stream().filter(each -> each.column().word().equals(word)).toList();
      if (heading.column().isRead() && alike.size() > 1) {
        throw Refusal.unprocessable(
                "ambiguous_column",
                "Both %s and %s could be %s. Remove one, or name the right one, as in columns=%s:%3$s."
                    .formatted(heading.quoted(), alike.get(1).quoted(), word, heading.label()))
            .with("field", word);
      }
    }
  }

  private static Header of(Sheet sheet, SheetRow row, Set<Integer> used, ColumnMapping mapping) {
    List<Heading> headings = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (int index : used.stream().limit(COLUMN_LIMIT + 1).toList()) {
      String text = Excerpt.heading(row.cell(index));
      String label = text.isEmpty() ? "Column " + letter(index) : text;
      if (!text.isEmpty() && !taken.add(ColumnMapping.key(text))) {
        label = Excerpt.heading("Column " + letter(index) + " (" + text + ")");
      }
      Optional<Column> target = mapping.target(label);
      Column column = target.orElseGet(() -> guess(text, mapping));
      headings.add(new Heading(index, label, column, target.isPresent()));
    }
    return new Header(sheet, row, headings, mapping);
  }

  /** A column gives way to the one that the caller has named in its place. */
  private static Column guess(String heading, ColumnMapping mapping) {
    Column column = Headings.column(heading);
    return column.isRead() && mapping.fills(column) ? Column.IGNORE : column;
  }

  private static String letter(int index) {
    return (index < 26 ? "" : letter(index / 26 - 1)) + (char) ('A' + index % 26);
  }
}
