package dev.matricula.bench;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** A table for a terminal: the first column to the left, and the figures to the right. */
public final class Table {
  private final String title;
  private final List<List<String>> rows = new ArrayList<>();

  public Table(String title, String... header) {
    this.title = title;
    rows.add(List.of(header));
  }

  public void row(Object... cells) {
    rows.add(Stream.of(cells).map(Table::cell).toList());
  }

  public void print() {
    System.out.println("\n" + title);
    for (List<String> row : rows) {
      StringJoiner line = new StringJoiner("  ", "  ", "");
      for (int i = 0; i < row.size(); i++) {
        String padding = " ".repeat(width(i) - row.get(i).length());
        line.add(i == 0 ? row.get(i) + padding : padding + row.get(i));
      }
      System.out.println(line.toString().stripTrailing());
    }
  }

  private int width(int column) {
    return rows.stream().mapToInt(row -> row.get(column).length()).max().orElseThrow();
  }

  private static String cell(Object value) {
    return value instanceof Double number
        ? BigDecimal.valueOf(Figures.rounded(number)).stripTrailingZeros().toPlainString()
        : value.toString();
  }
}
