package dev.matricula.enrollment.roster;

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
record Sheet(
    @Nullable String name,
    List<SheetRow> rows,
    @Nullable Refusal fault,
    @Nullable SheetMarkup markup) {
  /** Leaves room for rows that name nobody, such as a column of unticked boxes. */
  static final int ROW_LIMIT = 4 * RosterTable.ROW_LIMIT;

  Sheet(@Nullable String name, List<SheetRow> rows, @Nullable Refusal fault) {
    this(name, rows, fault, null);
  }

  /** The columns over which checkboxes float below a row. */
  BitSet checkboxesBelow(SheetRow row) {
    return markup == null ? new BitSet() : markup.checkboxes(row.number());
  }

  boolean hasAddresses() {
    return rows.stream().anyMatch(SheetRow::hasAddress);
  }
}
