package dev.matricula.enrollment.roster.file;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.CellAddress;
import org.dhatim.fastexcel.reader.CellRangeAddress;

/** What a workbook's sheet shows besides its values. Rows and columns count from 0. */
public record SheetMarkup(WorkbookParts parts, String sheetId) {
  private static final int COLUMNS = 16_384;

  /** An ActiveX checkbox is saved as a picture. Excel's drawings are not always well-formed XML. */
  private static final Pattern CHECKBOX = Pattern.compile("ObjectType=.(Checkbox|Radio|Pict)");

  /** Column, offset, row and offset, of the top left corner and then of the bottom right one. */
  private static final Pattern ANCHOR =
      Pattern.compile("Anchor>" + "[\\s,]*+(\\d{1,7}+)[\\s,]++(-?\\d{1,7}+)".repeat(4));

  /** For each merged cell in these rows and columns, the first cell of its range. */
  public Map<CellAddress, CellAddress> merges(
      NavigableSet<Integer> rows, NavigableSet<Integer> columns) {
    Map<CellAddress, CellAddress> origins = new HashMap<>();
    parts.walk(
        part(),
        tag -> {
          if (!tag.name().equals("mergeCell")) {
            return;
          }
          CellRangeAddress range = CellRangeAddress.valueOf(tag.get("ref"));
          CellAddress first = new CellAddress(range.getFirstRow(), range.getFirstColumn());
          for (int column : columns.subSet(first.getColumn(), true, range.getLastColumn(), true)) {
            for (int row : rows.subSet(first.getRow(), true, range.getLastRow(), true)) {
              // Excel forbids ranges that overlap, so no cell is visited twice.
              if (origins.put(new CellAddress(row, column), first) != null) {
                throw Workbook.damaged();
              }
            }
          }
        });
    return origins;
  }

  public Function<CellAddress, Look> looks(Set<CellAddress> cells) {
    return new CellLooks(parts, part(), cells)::at;
  }

  /** The columns over which a checkbox floats, in this row or below it. */
  BitSet checkboxes(int fromRow) {
    BitSet columns = new BitSet();
    for (String part : parts.linkedFrom(part(), link -> link.get("Type").endsWith("/vmlDrawing"))) {
      for (String shape : parts.text(part).split("ClientData", -1)) {
        if (CHECKBOX.matcher(shape).find()) {
          Matcher anchor = ANCHOR.matcher(shape);
          if (!anchor.find()) {
            columns.set(0, COLUMNS);
          } else if (end(anchor, 7) > fromRow) {
            int first = Math.min(COLUMNS, Integer.parseInt(anchor.group(1)));
            columns.set(first, Math.max(first + 1, Math.min(COLUMNS, end(anchor, 5))));
          }
        }
      }
    }
    return columns;
  }

  /**
   * The first row or column that a shape does not reach into. LibreOffice's offsets may be
   * negative.
   */
  private static int end(Matcher anchor, int group) {
    return Integer.parseInt(anchor.group(group))
        + (Integer.parseInt(anchor.group(group + 1)) > 0 ? 1 : 0);
  }

  private String part() {
    return parts.linkedFrom(parts.workbook(), link -> link.get("Id").equals(sheetId)).stream()
        .findFirst()
        .orElseThrow(Workbook::damaged);
  }
}
