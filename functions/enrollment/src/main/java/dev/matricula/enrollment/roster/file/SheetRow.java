package dev.matricula.enrollment.roster.file;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * One row of a sheet.
 *
 * @param number as a spreadsheet shows it
 * @param cells those that hold something, by column from 0
 * @param width how many cells it has, blank ones included
 * @param looks by column, where they are known
 * @param firstRow its own number, unless a merged address or name joins it to a row above
 */
public record SheetRow(
    int number,
    NavigableMap<Integer, String> cells,
    int width,
    boolean hidden,
    Map<Integer, Look> looks,
    int firstRow) {
  private static final Pattern EDGES =
      Pattern.compile("^[\\h\\v\\p{Cf}]++|(?<![\\h\\v\\p{Cf}])[\\h\\v\\p{Cf}]++$");

  /** The apostrophe with which an export keeps a formula as text. */
  private static final Pattern GUARD = Pattern.compile("^'(?=\\s|[=+@\uFF1D\uFF0B\uFF0D\uFF20-])");

  SheetRow(int number, NavigableMap<Integer, String> cells, int width, boolean hidden) {
    this(number, cells, width, hidden, Map.of(), number);
  }

  static NavigableMap<Integer, String> tidy(List<String> texts) {
    NavigableMap<Integer, String> cells = new TreeMap<>();
    for (int i = 0; i < texts.size(); i++) {
      String cell = texts.get(i).isEmpty() ? "" : tidy(texts.get(i));
      if (!cell.isEmpty()) {
        cells.put(i, cell);
      }
    }
    return cells;
  }

  private static String tidy(String text) {
    String unguarded = GUARD.matcher(text.replace('\u00A0', ' ').replace("\0", "")).replaceAll("");
    return EDGES.matcher(unguarded).replaceAll("");
  }

  public String cell(int column) {
    return cells.getOrDefault(column, "");
  }
}
