package dev.matricula.enrollment.roster;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import dev.matricula.enrollment.roster.file.SheetRow;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Tells colours that may say who has paid from those that only make a table easy to read. */
final class PaidColours {
  private static final int WIDEST_BAND = 5;

  private PaidColours() {}

  /** Rows that are skipped are often greyed out, so their colours do not count. */
  static boolean tellEmptyCellsApart(Header header, List<RosterRow> below) {
    List<SheetRow> people =
        below.stream()
            .filter(row -> row.reasonToSkip().isEmpty())
            .map(RosterRow::row)
            .filter(header::isPerson)
            .toList();
    Map<Integer, Integer> places = new HashMap<>();
    below.forEach(row -> places.putIfAbsent(row.row().firstRow(), places.size()));
    Function<SheetRow, String> rowFill = row -> header.look(row, Column.EMAIL).fill();
    boolean banded =
        alternates(people, SheetRow::number, rowFill)
            || alternates(people, row -> places.getOrDefault(row.firstRow(), 0), rowFill);
    List<SheetRow> blank =
        people.stream().filter(row -> header.cell(row, Column.PAID).isEmpty()).toList();
    return differWithinAGroup(
        blank,
        row -> banded ? rowFill.apply(row) : "",
        row -> header.look(row, Column.PAID).fill());
  }

  /** Two colours take turns in bands of one width, and the first comes round again. */
  private static boolean alternates(
      List<SheetRow> rows, ToIntFunction<SheetRow> place, Function<SheetRow, String> fill) {
    int first = rows.stream().mapToInt(place).min().orElse(0);
    int last = rows.stream().mapToInt(place).max().orElse(0);
    return IntStream.rangeClosed(1, Math.min(WIDEST_BAND, (last - first) / 2))
        .anyMatch(
            width ->
                !differWithinAGroup(
                    rows, row -> (place.applyAsInt(row) - first) / width % 2, fill));
  }

  private static <G> boolean differWithinAGroup(
      List<SheetRow> rows, Function<SheetRow, G> group, Function<SheetRow, String> fill) {
    return rows.stream().collect(groupingBy(group, mapping(fill, toSet()))).values().stream()
        .anyMatch(fills -> fills.size() > 1);
  }
}
