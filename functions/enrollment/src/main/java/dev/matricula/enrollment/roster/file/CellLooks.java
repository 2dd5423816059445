package dev.matricula.enrollment.roster.file;

import dev.matricula.enrollment.roster.file.WorkbookParts.Tag;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import javax.xml.stream.XMLStreamException;
import org.dhatim.fastexcel.reader.CellAddress;

/** The looks of some cells of a sheet. Nothing is kept of the others, which may be millions. */
final class CellLooks {
  private final Set<CellAddress> wanted;
  private final WorkbookStyles styles;
  private final Map<CellAddress, Integer> cellStyles = new HashMap<>();
  private final Map<Integer, Integer> rowStyles = new HashMap<>();
  private final NavigableMap<Integer, Integer> stylesFromColumn = new TreeMap<>(Map.of(0, 0));
  private final Map<CellAddress, TextRuns> texts = new HashMap<>();
  private final Map<Integer, TextRuns> sharedTexts = new HashMap<>();

  private int row = -1;
  private int column = -1;
  private int sharedIndex = -1;
  private boolean shared;
  private TextRuns text = new TextRuns();

  CellLooks(WorkbookParts parts, String sheet, Set<CellAddress> wanted) {
    this.wanted = wanted;
    styles = new WorkbookStyles(parts);
    parts.walk(sheet, this::visitSheet);
    parts.ofType(".sharedStrings+xml").ifPresent(part -> parts.walk(part, this::visitShared));
  }

  /** A cell that was not saved has the style of its row, or else of its column. */
  Look at(CellAddress cell) {
    int ofColumn = stylesFromColumn.floorEntry(cell.getColumn()).getValue();
    Look look =
        styles.look(cellStyles.getOrDefault(cell, rowStyles.getOrDefault(cell.getRow(), ofColumn)));
    TextRuns runs = texts.get(cell);
    return runs == null ? look : runs.in(look);
  }

  private void visitSheet(Tag tag) throws XMLStreamException {
    switch (tag.name()) {
      case "col" -> {
        if (row >= 0) {
          return; // Below the cells, it is part of a checkbox's anchor.
        }
        stylesFromColumn.put(tag.number("min", 1) - 1, tag.number("style", 0));
        stylesFromColumn.putIfAbsent(tag.number("max", 1), 0);
      }
      case "row" -> {
        row = Math.max(row + 1, tag.number("r", 0) - 1);
        column = -1;
        if (Set.of("1", "true").contains(tag.get("customFormat"))) {
          rowStyles.put(row, tag.number("s", 0));
        }
      }
      case "c" -> {
        column = tag.get("r").isEmpty() ? column + 1 : new CellAddress(tag.get("r")).getColumn();
        CellAddress cell = new CellAddress(row, column);
        text = new TextRuns();
        shared = wanted.contains(cell) && tag.get("t").equals("s");
        if (wanted.contains(cell)) {
          cellStyles.put(cell, tag.number("s", 0));
          texts.put(cell, text);
        }
      }
      case "v" -> {
        String index = shared ? tag.xml().getElementText() : "";
        if (!index.isEmpty()) {
          texts.put(
              new CellAddress(row, column),
              sharedTexts.computeIfAbsent(Integer.parseInt(index), key -> new TextRuns()));
        }
      }
      default -> text.visit(tag);
    }
  }

  private void visitShared(Tag tag) throws XMLStreamException {
    if (tag.name().equals("si")) {
      sharedIndex++;
      text = sharedTexts.getOrDefault(sharedIndex, new TextRuns());
    }
    text.visit(tag);
  }
}
