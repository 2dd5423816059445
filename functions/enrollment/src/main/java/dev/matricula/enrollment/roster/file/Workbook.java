package dev.matricula.enrollment.roster.file;

import dev.matricula.shared.kernel.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NavigableMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** Reads the visible sheets of an .xlsx file, within limits that a small file could far exceed. */
public final class Workbook {
  /** Of cells and characters together. A shared or merged text counts at each use. */
  private static final long CONTENT_LIMIT = 100_000_000;

  private static final Pattern CALCULATE_ON_LOAD = Pattern.compile("fullCalcOnLoad=.(1|true)");

  private long content;

  private Workbook() {}

  public static List<Sheet> visibleSheets(byte[] file) {
    try {
      return new Workbook().read(file);
    } catch (Refusal refusal) {
      throw refusal;
    } catch (IOException | RuntimeException | OutOfMemoryError damaged) {
      // The library grows its lists to whatever index a damaged file names.
      throw damaged();
    }
  }

  static Refusal damaged() {
    return Refusal.unreadable(
        "malformed_xlsx",
        "The workbook is damaged, or is in the Strict Open XML format. Open it, and save it"
            + " again as an Excel Workbook (.xlsx) or as CSV.");
  }

  public static void requireSmall(long content) {
    if (content > CONTENT_LIMIT) {
      throw tooLarge("A workbook may hold at most 100 million cells and characters.");
    }
  }

  private List<Sheet> read(byte[] file) throws IOException {
    WorkbookParts parts = new WorkbookParts(file);
    boolean hasStyles = parts.has("/xl/styles.xml");
    WorkbookCells reader =
        new WorkbookCells(CALCULATE_ON_LOAD.matcher(parts.text(parts.workbook())).find());
    List<Sheet> sheets = new ArrayList<>();
    try (ReadableWorkbook book =
        new ReadableWorkbook(new ByteArrayInputStream(file), new ReadingOptions(hasStyles, true))) {
      for (var sheet : book.getSheets().toList()) {
        if (sheet.getVisibility() == SheetVisibility.VISIBLE) {
          try (Stream<Row> rows = sheet.openStream()) {
            SheetMarkup markup = new SheetMarkup(parts, sheet.getId());
            sheets.add(sheet(sheet.getName(), rows.iterator(), reader, markup));
          }
        }
      }
    }
    return sheets;
  }

  private Sheet sheet(String name, Iterator<Row> source, WorkbookCells reader, SheetMarkup markup) {
    List<SheetRow> rows = new ArrayList<>();
    int number = 0;
    int widest = 0;
    while (source.hasNext() && rows.size() < Sheet.READ_LIMIT) {
      Row row = source.next();
      number = Math.max(number + 1, row.getRowNum());
      widest = Math.max(widest, row.getCellCount());
      content += widest + WorkbookCells.length(row);
      requireSmall(content);
      NavigableMap<Integer, String> cells = SheetRow.tidy(reader.texts(row));
      if (!cells.isEmpty()) {
        rows.add(new SheetRow(number, cells, Integer.MAX_VALUE, row.isHidden()));
      }
    }
    // Asked again after the last row, the library takes a checkbox's anchor for another.
    boolean cutShort = rows.size() == Sheet.READ_LIMIT && source.hasNext();
    return new Sheet(name, rows, cutShort ? Sheet.tooManyRows() : null, markup);
  }

  static Refusal tooLarge(String limit) {
    return Refusal.tooLarge(limit + " Copy the roster to a new workbook, or save it as CSV.");
  }
}
