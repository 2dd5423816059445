package dev.matricula.enrollment.roster;

import dev.matricula.enrollment.roster.PaidColumn.EmptyCell;
import dev.matricula.enrollment.roster.file.Sheet;
import dev.matricula.enrollment.roster.file.SheetRow;
import dev.matricula.shared.kernel.Refusal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A header whose columns leave no doubt, and the rows that may be people. */
record RosterTable(Header header, List<RosterRow> rows, PaidColumn paid) {
  static RosterTable under(Header header) {
    Refusal fault = header.sheet().fault();
    if (fault != null) {
      throw fault;
    }
    header.requireOneOfEach();
    header.requireMappedHeadings();
    List<RosterRow> body = body(header).stream().map(row -> new RosterRow(row, header)).toList();
    List<RosterRow> below =
        body.stream().filter(row -> row.number() > header.row().number()).toList();
    // Only people say what a column holds.
    List<SheetRow> people = below.stream().map(RosterRow::row).filter(header::isPerson).toList();
    BitSet checkboxes = header.sheet().checkboxesBelow(header.row());
    UnreadPayments.refuse(header, people, checkboxes);
    EmptyCell emptyMeans = EmptyCell.NOT_PAID;
    if (header.heading(Column.PAID).filter(each -> checkboxes.get(each.index())).isPresent()) {
      emptyMeans = EmptyCell.SEE_CHECKBOX;
    } else if (PaidColours.tellEmptyCellsApart(header, below)) {
      emptyMeans = EmptyCell.SEE_COLOUR;
    }
    List<String> cells = people.stream().map(row -> header.cell(row, Column.PAID)).toList();
    return new RosterTable(header, body, PaidColumn.of(cells, emptyMeans));
  }

  /** What each heading was read as, in the file's order. */
  Map<String, String> columns() {
    Map<String, String> columns = new LinkedHashMap<>();
    header.headings().forEach(each -> columns.put(each.label(), each.column().word()));
    return columns;
  }

  /** A sort can move people above the header, and they are kept so as to be reported. */
  private static List<SheetRow> body(Header header) {
    List<SheetRow> body = new ArrayList<>();
    Map<Integer, SheetRow> shownRows = ShownRows.under(header);
    for (SheetRow row : header.sheet().rows()) {
      SheetRow shown = shownRows.getOrDefault(row.number(), row);
      if (row.number() <= header.row().number()
          ? AddressCell.of(header.cell(row, Column.EMAIL)).looksLikeAddress()
          : !isLeftover(header, row, shown) && !repeatsHeader(header, row)) {
        body.add(shown);
      }
      if (body.size() > Sheet.ROW_LIMIT) {
        throw Sheet.tooManyRows();
      }
    }
    return body;
  }

  /** Row numbers and unticked boxes often run on below the last person. */
  private static boolean isLeftover(Header header, SheetRow row, SheetRow shown) {
    return shown.cells().isEmpty()
        || (header.cell(row, Column.EMAIL).isEmpty()
            && !header.isPerson(shown)
            && row.cells().values().stream()
                .allMatch(cell -> cell.matches("[\\d.,]+") || PaidWord.of(cell) == PaidWord.NO));
  }

  /** Below a different header, the cells would be read under the wrong headings. */
  private static boolean repeatsHeader(Header header, SheetRow row) {
    if (AddressCell.anyIn(row) || !header.at(row).isComplete()) {
      return false;
    } else if (!keys(row).equals(keys(header.row()))) {
      throw Refusal.unprocessable(
          "second_header",
          "Row %d starts a second table with other headings. Import each table by itself."
              .formatted(row.number()));
    }
    return true;
  }

  private static Map<Integer, String> keys(SheetRow row) {
    Map<Integer, String> keys = new HashMap<>();
    row.cells().forEach((index, heading) -> keys.put(index, ColumnMapping.key(heading)));
    return keys;
  }
}
