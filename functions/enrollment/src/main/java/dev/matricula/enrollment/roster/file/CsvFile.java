package dev.matricula.enrollment.roster.file;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.matricula.shared.kernel.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.stream.Stream;

/** Splits text into rows and cells. */
public final class CsvFile {
  private CsvFile() {}

  /** The text as each separator would split it. The header tells which is right. */
  public static Stream<Sheet> readings(String text) {
    String unmarked = text.replaceFirst("^\uFEFF", "");
    return Stream.of(',', ';', '\t', '|').map(separator -> read(unmarked, separator));
  }

  private static Sheet read(String text, char separator) {
    List<SheetRow> rows = new ArrayList<>();
    int number = 0;
    int widest = 0;
    try (CsvReader<CsvRecord> csv =
        CsvReader.builder()
            .fieldSeparator(separator)
            .skipEmptyLines(false)
            .allowExtraFields(true)
            .allowMissingFields(true)
            .trimWhitespacesAroundQuotes(true)
            .ofCsvRecord(text)) {
      for (CsvRecord record : csv) {
        number++;
        widest = Math.max(widest, record.getFieldCount());
        NavigableMap<Integer, String> cells = SheetRow.tidy(record.getFields());
        if (quotesWholeRows(cells, separator, widest)) {
          return Sheet.csv(
              rows, malformed(number, "opens a quotation mark that takes in the next rows"));
        } else if (rows.size() == Sheet.READ_LIMIT) {
          return Sheet.csv(rows, Sheet.tooManyRows());
        } else if (!cells.isEmpty()) {
          rows.add(new SheetRow(number, cells, record.getFieldCount(), false));
        }
      }
      return Sheet.csv(rows, null);
    } catch (CsvParseException | IOException e) {
      return Sheet.csv(
          rows, malformed(number + 1, "has a quotation mark out of place, or too many cells"));
    }
  }

  /** A cell may hold a line break, but not one that is followed by what looks like a whole row. */
  private static boolean quotesWholeRows(
      NavigableMap<Integer, String> cells, char separator, int width) {
    return cells.values().stream()
        .flatMap(cell -> cell.lines().skip(1))
        .anyMatch(
            line ->
                line.contains("@")
                    && line.chars().filter(c -> c == separator).count() >= Math.max(1, width / 2));
  }

  private static Refusal malformed(int row, String fault) {
    return Refusal.unreadable("malformed_csv", "Row " + row + " " + fault + ".");
  }
}
