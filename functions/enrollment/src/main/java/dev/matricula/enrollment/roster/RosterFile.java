package dev.matricula.enrollment.roster;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.value.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads a roster as people save it. The header is the first row that has an e-mail column. */
final class RosterFile {
  static final int ROW_LIMIT = 5000;

  private static final int HEADER_WITHIN = 50;
  private static final Pattern EDGES =
      Pattern.compile(
          "^[\\h\\v\\u200B\\uFEFF]++|(?<![\\h\\v\\u200B\\uFEFF])[\\h\\v\\u200B\\uFEFF]++$");

  private RosterFile() {}

  static List<RosterRow> read(String text) {
    for (char separator : new char[] {',', ';', '\t', '|'}) {
      try (CsvReader<CsvRecord> csv =
          CsvReader.builder()
              .fieldSeparator(separator)
              .skipEmptyLines(false)
              .allowExtraFields(true)
              .allowMissingFields(true)
              .trimWhitespacesAroundQuotes(true)
              .ofCsvRecord(text.replaceFirst("^\uFEFF", ""))) {
        Iterator<CsvRecord> records = csv.iterator();
        List<String> header = List.of();
        int number = 0;
        try {
          while (!isHeader(header) && number < HEADER_WITHIN && records.hasNext()) {
            header = cells(records.next());
            number++;
          }
        } catch (CsvParseException anotherSeparator) {
          continue;
        }
        if (isHeader(header)) {
          return rows(records, separator, header, number);
        }
      } catch (CsvParseException | IOException e) {
        throw Refusal.unreadable(
            "malformed_csv",
            "The file is not well-formed CSV: a quotation mark is out of place. " + e.getMessage());
      }
    }
    throw Refusal.unprocessable(
            "missing_column",
            "None of the first "
                + HEADER_WITHIN
                + " rows is a header with both an email and a name column.")
        .with("field", "email");
  }

  private static boolean isHeader(List<String> cells) {
    Set<Column> found =
        cells.stream().flatMap(cell -> Column.headed(cell).stream()).collect(Collectors.toSet());
    return found.contains(Column.EMAIL)
        && (found.contains(Column.NAME) || found.contains(Column.FIRST_NAME));
  }

  private static List<RosterRow> rows(
      Iterator<CsvRecord> records, char separator, List<String> header, int headerNumber) {
    Map<Column, Integer> columns = columns(header);
    List<RosterRow> rows = new ArrayList<>();
    for (int number = headerNumber + 1; records.hasNext(); number++) {
      List<String> cells = cells(records.next());
      int width = header.size();
      if (cells.stream().anyMatch(cell -> swallowsRows(cell, separator, width))) {
        throw Refusal.unreadable(
            "malformed_csv",
            "Row " + number + " opens a quotation mark that takes in the rows after it.");
      }
      if (cells.stream().allMatch(String::isEmpty) || cells.equals(header)) {
        continue;
      }
      if (rows.size() == ROW_LIMIT) {
        throw Refusal.tooLarge("A roster may have at most " + ROW_LIMIT + " rows. Split the file.");
      }
      Map<Column, String> known = new EnumMap<>(Column.class);
      columns.forEach(
          (column, index) -> {
            if (index < cells.size() && !cells.get(index).isEmpty()) {
              known.put(column, cells.get(index));
            }
          });
      rows.add(
          new RosterRow(
              number, known, cells.stream().skip(header.size()).anyMatch(cell -> !cell.isEmpty())));
    }
    return rows;
  }

  /** A cell may hold a line break, but not one that is followed by what looks like a whole row. */
  private static boolean swallowsRows(String cell, char separator, int width) {
    return cell.lines()
        .skip(1)
        .anyMatch(
            line ->
                line.contains("@")
                    && line.chars().filter(c -> c == separator).count() >= Math.max(1, width / 2));
  }

  private static Map<Column, Integer> columns(List<String> header) {
    Map<Column, Integer> columns = new EnumMap<>(Column.class);
    for (int i = 0; i < header.size(); i++) {
      Optional<Column> column = Column.headed(header.get(i));
      if (column.isPresent() && columns.put(column.get(), i) != null) {
        throw Refusal.unprocessable(
                "ambiguous_column",
                "Two columns could be " + Json.word(column.get()) + ". Rename or remove one.")
            .with("field", Json.word(column.get()));
      }
    }
    return columns;
  }

  /** Drops stray spaces, and the apostrophe with which an export keeps a formula as text. */
  private static List<String> cells(CsvRecord record) {
    return record.getFields().stream()
        .map(
            cell ->
                EDGES
                    .matcher(cell.replace('\u00A0', ' ').replace("\0", ""))
                    .replaceAll("")
                    .replaceFirst("^'(?=[=+@-])", ""))
        .toList();
  }
}
