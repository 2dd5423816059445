package dev.matricula.enrollment.roster.file;

import dev.matricula.enrollment.roster.file.Look.Strike;
import dev.matricula.enrollment.roster.file.WorkbookParts.Tag;
import java.util.EnumSet;
import java.util.Set;
import javax.xml.stream.XMLStreamException;

/** The fonts in one text. A run that has a font of its own takes nothing from its cell's. */
final class TextRuns {
  private enum Font {
    OF_CELL,
    STRUCK,
    NOT_STRUCK,
    PHONETIC
  }

  private final Set<Font> used = EnumSet.noneOf(Font.class);
  private Font font = Font.OF_CELL;

  void visit(Tag tag) throws XMLStreamException {
    switch (tag.name()) {
      case "r" -> font = Font.OF_CELL;
      case "rPr" -> font = Font.NOT_STRUCK;
      case "strike" -> font = tag.isOn() ? Font.STRUCK : Font.NOT_STRUCK;
      case "rPh" -> font = Font.PHONETIC;
      case "t" -> {
        if (!tag.xml().getElementText().isBlank()) {
          used.add(font);
        }
      }
      default -> {}
    }
  }

  Look in(Look cell) {
    if (!used.contains(Font.STRUCK) && !used.contains(Font.NOT_STRUCK)) {
      return cell;
    }
    Font ofCell = cell.strike() == Strike.WHOLE ? Font.STRUCK : Font.NOT_STRUCK;
    Strike strike =
        !has(Font.STRUCK, ofCell)
            ? Strike.NONE
            : has(Font.NOT_STRUCK, ofCell) ? Strike.PART : Strike.WHOLE;
    return new Look(strike, cell.fill());
  }

  private boolean has(Font wanted, Font ofCell) {
    return used.contains(wanted) || (ofCell == wanted && used.contains(Font.OF_CELL));
  }
}
