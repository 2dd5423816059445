package dev.matricula.enrollment.roster;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.matricula.enrollment.roster.Header.Heading;
import dev.matricula.enrollment.roster.file.Look;
import dev.matricula.enrollment.roster.file.SheetMarkup;
import dev.matricula.enrollment.roster.file.SheetRow;
import dev.matricula.enrollment.roster.file.Workbook;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.CellAddress;

/**
 * The rows of a sheet as a person sees them: merged cells fill their rows, and cells have looks.
 */
final class ShownRows {
  private final Header header;
  private final List<Heading> read;
  private final NavigableMap<Integer, SheetRow> saved = new TreeMap<>();
  private final Map<CellAddress, CellAddress> merges;
  private final Function<CellAddress, Look> looks;

  private ShownRows(Header header, SheetMarkup markup) {
    this.header = header;
    read = header.headings().stream().filter(each -> each.column().isRead()).toList();
    header.sheet().rows().stream()
        .filter(row -> row.number() > header.row().number())
        .forEach(row -> saved.put(row.number() - 1, row));
    merges =
        markup.merges(
            saved.navigableKeySet(),
            read.stream().map(Heading::index).collect(toCollection(TreeSet::new)));
    // A heading or a title that is merged downwards is nobody's answer.
    merges.values().removeIf(first -> first.getRow() < header.row().number());
    looks =
        markup.looks(
            saved.values().stream()
                .flatMap(row -> read.stream().map(heading -> origin(row, heading)))
                .collect(toSet()));
  }

  /** By number, for the rows below the header of a workbook's sheet. */
  static Map<Integer, SheetRow> under(Header header) {
    SheetMarkup markup = header.sheet().markup();
    return markup == null ? Map.of() : new ShownRows(header, markup).rows();
  }

  private Map<Integer, SheetRow> rows() {
    Map<Integer, SheetRow> rows = new HashMap<>();
    List<SheetRow> person = new ArrayList<>();
    for (SheetRow row : saved.values()) {
      if (row.hidden()) {
        rows.put(row.number(), shown(row, row.number(), Map.of()));
        continue;
      } else if (!person.isEmpty() && !samePerson(person.get(person.size() - 1), row)) {
        addPerson(person, rows);
        person.clear();
      }
      person.add(row);
    }
    addPerson(person, rows);
    Stream<String> cells = rows.values().stream().flatMap(row -> row.cells().values().stream());
    Workbook.requireSmall(cells.mapToLong(String::length).sum());
    return rows;
  }

  /** A merged last name is a family's, and "Name" is the last name beside a first one. */
  private boolean samePerson(SheetRow above, SheetRow row) {
    Column name = header.has(Column.FIRST_NAME) ? Column.FIRST_NAME : Column.NAME_OR_PART;
    return Stream.of(Column.EMAIL, Column.NAME, name)
        .flatMap(column -> header.heading(column).stream())
        .anyMatch(each -> origin(above, each).equals(origin(row, each)) && has(row, each));
  }

  /** What any of a person's rows says holds for those that say nothing. */
  private void addPerson(List<SheetRow> person, Map<Integer, SheetRow> rows) {
    Map<Heading, CellAddress> said = new HashMap<>();
    for (SheetRow row : person) {
      read.stream()
          .filter(heading -> has(row, heading))
          .forEach(heading -> said.putIfAbsent(heading, origin(row, heading)));
    }
    person.forEach(row -> rows.put(row.number(), shown(row, person.get(0).number(), said)));
  }

  private SheetRow shown(SheetRow row, int firstRow, Map<Heading, CellAddress> said) {
    NavigableMap<Integer, String> cells = new TreeMap<>(row.cells());
    Map<Integer, Look> shown = new HashMap<>();
    for (Heading heading : read) {
      CellAddress origin = origin(row, heading);
      CellAddress source = has(row, heading) ? origin : said.getOrDefault(heading, origin);
      cells.put(heading.index(), text(source, heading));
      cells.remove(heading.index(), "");
      shown.put(heading.index(), looks.apply(source));
    }
    return new SheetRow(row.number(), cells, row.width(), row.hidden(), shown, firstRow);
  }

  private CellAddress origin(SheetRow row, Heading heading) {
    CellAddress cell = new CellAddress(row.number() - 1, heading.index());
    return merges.getOrDefault(cell, cell);
  }

  private boolean has(SheetRow row, Heading heading) {
    return !text(origin(row, heading), heading).isEmpty();
  }

  /** A name that is merged across the first and the last name is written once. */
  private String text(CellAddress cell, Heading heading) {
    SheetRow row = saved.get(cell.getRow());
    boolean sideways = cell.getColumn() != heading.index();
    return row == null || (sideways && heading.column().namesThePerson())
        ? ""
        : row.cell(cell.getColumn());
  }
}
