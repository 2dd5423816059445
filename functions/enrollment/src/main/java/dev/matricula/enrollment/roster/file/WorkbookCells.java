package dev.matricula.enrollment.roster.file;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.Row;
import org.jspecify.annotations.Nullable;

/**
 * Turns a workbook's cells into the text that they would have in a CSV file.
 *
 * @param uncalculated a script wrote it, and put nothing or 0 in place of each formula's result
 */
record WorkbookCells(boolean uncalculated) {
  /** Shaped like a spreadsheet's own errors, so that the row is rejected as it is for those. */
  private static final String NO_RESULT = "#UNCALCULATED!";

  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
  private static final Pattern ZEROS = Pattern.compile("0{2,30}");

  /** A spreadsheet keeps 15 digits of a number. */
  private static final double ROUNDED_FROM = 1e15;

  static long length(Row row) {
    return row.stream()
        .filter(Objects::nonNull)
        .mapToLong(cell -> Objects.requireNonNullElse(cell.getRawValue(), "").length())
        .sum();
  }

  List<String> texts(Row row) {
    return row.stream().map(this::text).toList();
  }

  private String text(@Nullable Cell cell) {
    if (cell == null) {
      return "";
    }
    Object value = cell.getValue();
    if (lacksResult(cell) || (value == null && cell.getType() == CellType.ERROR)) {
      return NO_RESULT;
    } else if (value == null) {
      return "";
    }
    return value instanceof BigDecimal number
        ? number(number.doubleValue(), cell.getDataFormatString())
        : unescape(value.toString());
  }

  private boolean lacksResult(Cell cell) {
    String saved = cell.getRawValue();
    return cell.getType() == CellType.FORMULA
        && (saved == null || (uncalculated && (saved.isEmpty() || saved.equals("0"))));
  }

  /** A format of zeros is how an id keeps its leading ones. */
  private static String number(double number, @Nullable String format) {
    if (Math.abs(number) >= ROUNDED_FROM) {
      return String.format(Locale.ROOT, "%E", number);
    }
    String plain = BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    return format != null && ZEROS.matcher(format).matches()
        ? "0".repeat(Math.max(0, format.length() - plain.length())) + plain
        : plain;
  }

  /** A workbook writes a character that XML cannot hold as {@code _x000D_}. */
  private static String unescape(String text) {
    Matcher escapes = ESCAPE.matcher(text);
    return escapes.replaceAll(
        code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
  }
}
