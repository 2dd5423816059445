package dev.matricula.bench;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** A table for a terminal: the first column to the left, and the figures to the right. */
public final class Table<T> {
  private final String title;
  private final Collection<T> rows;
  private final List<String> lines;

  public Table(String title, Collection<T> rows) {
    this.title = title;
    this.rows = rows;
    this.lines = new ArrayList<>(Collections.nCopies(1 + rows.size(), ""));
  }

  public Table<T> column(String header, Function<T, Object> value) {
    List<String> cells = new ArrayList<>(List.of(header));
    rows.forEach(row -> cells.add(cell(value.apply(row))));
    int width = cells.stream().mapToInt(String::length).max().orElseThrow();
    String format = lines.get(0).isEmpty() ? "  %-" + width + "s" : "  %" + width + "s";
    for (int i = 0; i < lines.size(); i++) {
      lines.set(i, lines.get(i) + String.format(format, cells.get(i)));
    }
    return this;
  }

  public void print() {
    System.out.println("\n" + title + "\n" + String.join("\n", lines));
  }

  private static String cell(Object value) {
    return value instanceof Double number
        ? BigDecimal.valueOf(Figures.rounded(number)).stripTrailingZeros().toPlainString()
        : value.toString();
  }
}
