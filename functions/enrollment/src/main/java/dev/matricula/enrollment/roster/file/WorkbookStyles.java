package dev.matricula.enrollment.roster.file;

import dev.matricula.enrollment.roster.file.Look.Strike;
import dev.matricula.enrollment.roster.file.WorkbookParts.Tag;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The look that each of a workbook's numbered cell styles gives. */
final class WorkbookStyles {
  private static final Set<String> WHITE = Set.of("FFFFFF", "theme0", "indexed1", "indexed9");

  private final List<Look> styles = new ArrayList<>();
  private final BitSet struckFonts = new BitSet();
  private final Map<Integer, String> fills = new HashMap<>();
  private String section = "";
  private int font = -1;
  private int fill = -1;
  private boolean painted;

  WorkbookStyles(WorkbookParts parts) {
    parts.ofType(".styles+xml").ifPresent(part -> parts.walk(part, this::visit));
  }

  Look look(int style) {
    return style >= 0 && style < styles.size() ? styles.get(style) : Look.PLAIN;
  }

  private void visit(Tag tag) {
    if (Set.of("fonts", "fills", "borders", "cellStyleXfs", "cellXfs", "dxfs")
        .contains(tag.name())) {
      section = tag.name();
    }
    switch (section + " " + tag.name()) {
      case "fonts font" -> font++;
      case "fonts strike" -> struckFonts.set(font, tag.isOn());
      case "fills fill" -> fill++;
      case "fills patternFill", "fills gradientFill" -> {
        String pattern = tag.name().equals("patternFill") ? tag.get("patternType") : "gradient";
        painted = !pattern.isEmpty() && !pattern.equals("none");
        fills.put(fill, painted ? pattern : "");
      }
      case "fills fgColor", "fills color" -> fills.put(fill, painted ? colour(tag) : "");
      case "cellXfs xf" -> {
        Strike strike = struckFonts.get(tag.number("fontId", 0)) ? Strike.WHOLE : Strike.NONE;
        styles.add(new Look(strike, fills.getOrDefault(tag.number("fillId", 0), "")));
      }
      default -> {}
    }
  }

  private static String colour(Tag tag) {
    // The first two of eight digits are an opacity, which spreadsheets ignore.
    String rgb = tag.get("rgb").toUpperCase(Locale.ROOT).replaceFirst("^..(.{6})$", "$1");
    String kind = tag.get("theme").isEmpty() ? "indexed" : "theme";
    String colour =
        (rgb.isEmpty() ? kind + tag.get(kind) : rgb) + tag.get("tint").replaceFirst("^[0.]+$", "");
    return WHITE.contains(colour) ? "" : colour;
  }
}
