package dev.matricula.enrollment.roster;

import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.enrollment.roster.EnrollInOrder.Outcome;
import dev.matricula.enrollment.roster.EnrollInOrder.Result;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How a file was read, and what came of each row.
 *
 * @param willWait how many of the enrolled rows find no free seat
 */
record RosterReport(
    boolean dryRun,
    @Nullable String sheet,
    Map<String, String> columns,
    long willWait,
    List<Item> items) {
  /** For all addresses and names together. It keeps a reply well within Lambda's 6 MB. */
  private static final int TEXT_BYTES = 2_500_000;

  private static final int ROW_BYTES = 1200;
  private static final int ADDRESS_BYTES = 254;

  record Item(
      int row,
      String email,
      @Nullable String name,
      Result result,
      @Nullable String reason,
      @Nullable EnrollmentId enrollmentId) {}

  static RosterReport of(
      RosterTable table, Function<RosterRow, Outcome> outcomes, long seats, boolean dryRun) {
    int share = Math.min(ROW_BYTES, TEXT_BYTES / Math.max(1, table.rows().size()));
    List<Item> items =
        table.rows().stream().map(row -> item(row, outcomes.apply(row), share)).toList();
    long enrolled = items.stream().filter(item -> item.result() == Result.ENROLLED).count();
    return new RosterReport(
        dryRun, table.header().sheetName(), table.columns(), Math.max(0, enrolled - seats), items);
  }

  private static Item item(RosterRow row, Outcome outcome, int bytes) {
    String email = Excerpt.of(row.email().toLowerCase(Locale.ROOT), ADDRESS_BYTES);
    String name = row.name();
    return new Item(
        row.number(),
        email,
        name == null ? null : Excerpt.of(name, bytes - Excerpt.bytes(email)),
        outcome.result(),
        outcome.reason(),
        outcome.enrollmentId());
  }
}
