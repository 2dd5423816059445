package dev.matricula.enrollment.roster.file;

import dev.matricula.shared.kernel.Refusal;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a file that are not blank, before anything is known of their meaning.
 *
 * @param name a CSV file has none
 * @param fault why the rows end early. It matters only if this sheet turns out to be the roster.
 * @param markup a CSV file has none
 */
public record Sheet(
    @Nullable String name,
    List<SheetRow> rows,
    @Nullable Refusal fault,
    @Nullable SheetMarkup markup) {
  public static final int ROW_LIMIT = 5000;

  /** Leaves room for rows that name nobody, such as a column of unticked boxes. */
  static final int READ_LIMIT = 4 * ROW_LIMIT;

  static Sheet csv(List<SheetRow> rows, @Nullable Refusal fault) {
    return new Sheet(null, rows, fault, null);
  }

  /** The columns over which checkboxes float below a row. */
  public BitSet checkboxesBelow(SheetRow row) {
    return markup == null ? new BitSet() : markup.checkboxes(row.number());
  }

  public static Refusal tooManyRows() {
    return Refusal.tooLarge("A roster may have at most " + ROW_LIMIT + " rows. Split the file.");
  }
}
