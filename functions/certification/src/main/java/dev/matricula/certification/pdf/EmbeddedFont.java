package dev.matricula.certification.pdf;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16BE;

import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDType3Font;
import org.apache.pdfbox.util.Matrix;

/**
 * A Type 3 font that holds just the drawings on a page, each with the character that it stands for.
 * So a PDF is small and its text can be copied, whatever kind of font file the outlines came from.
 */
final class EmbeddedFont extends PDType3Font {
  private static final int CAPACITY = 256;

  private static final String TO_UNICODE =
      """
      /CIDInit /ProcSet findresource begin 12 dict begin begincmap
      /CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
      /CMapName /Adobe-Identity-UCS def /CMapType 2 def
      1 begincodespacerange <00> <ff> endcodespacerange
      %sendcmap CMapName currentdict /CMap defineresource pop end end
      """;

  record Glyph(String character, int width, Rectangle2D bounds, String program) {}

  private final PDDocument document;
  private final List<Glyph> glyphs = new ArrayList<>();

  EmbeddedFont(PDDocument document) throws IOException {
    super(blank());
    this.document = document;
  }

  /**
   * One glyph for each character, from left to right, which is what PDF readers can put back in
   * order. The characters share the cluster's width, and the first glyph draws all of it.
   */
  static List<Glyph> glyphs(Cluster cluster) {
    List<String> characters =
        new ArrayList<>(cluster.text().codePoints().mapToObj(Character::toString).toList());
    if (Cluster.isRightToLeft(cluster.level())) {
      Collections.reverse(characters);
    }
    int advance = cluster.drawing().advance();
    int count = characters.size();
    List<Glyph> glyphs = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Path2D outline = i == 0 ? cluster.drawing().outline() : new Path2D.Float();
      int width = advance * (i + 1) / count - advance * i / count;
      // Chrome leaves a character out of the text if its glyph's box is empty.
      Rectangle2D box = new Rectangle2D.Float(0, 0, Math.max(width, 1), Typeface.EM / 2f);
      box.add(outline.getBounds2D());
      glyphs.add(new Glyph(characters.get(i), width, box, program(outline, width, box)));
    }
    return glyphs;
  }

  boolean isFull() {
    return glyphs.size() == CAPACITY;
  }

  /** Returns the text that shows the glyph in this font. */
  String add(Glyph glyph) {
    if (!glyphs.contains(glyph)) {
      glyphs.add(glyph);
    }
    return Character.toString(glyphs.indexOf(glyph));
  }

  @Override
  protected byte[] encode(int code) {
    return new byte[] {(byte) code};
  }

  void finish() throws IOException {
    COSArray names = new COSArray(List.of(COSInteger.ZERO));
    COSArray widths = new COSArray();
    COSDictionary drawings = new COSDictionary();
    StringBuilder characters = new StringBuilder();
    Rectangle2D.Float all = new Rectangle2D.Float();
    for (int code = 0; code < glyphs.size(); code++) {
      Glyph glyph = glyphs.get(code);
      COSName name = COSName.getPDFName("g" + code);
      names.add(name);
      widths.add(COSInteger.get(glyph.width()));
      drawings.setItem(name, stream(glyph.program()));
      characters.append(
          "1 beginbfchar <%02x> <%s> endbfchar\n"
              .formatted(code, HexFormat.of().formatHex(glyph.character().getBytes(UTF_16BE))));
      all.add(glyph.bounds());
    }
    COSDictionary encoding = new COSDictionary();
    encoding.setItem(COSName.DIFFERENCES, names);
    dict.setItem(COSName.ENCODING, encoding);
    dict.setItem(COSName.CHAR_PROCS, drawings);
    dict.setItem(COSName.FONT_BBOX, new PDRectangle(all.x, all.y, all.width, all.height));
    dict.setInt(COSName.FIRST_CHAR, 0);
    dict.setInt(COSName.LAST_CHAR, glyphs.size() - 1);
    dict.setItem(COSName.WIDTHS, widths);
    dict.setItem(COSName.TO_UNICODE, stream(TO_UNICODE.formatted(characters)));
  }

  private static COSDictionary blank() {
    COSDictionary font = new COSDictionary();
    font.setItem(COSName.TYPE, COSName.FONT);
    font.setItem(COSName.SUBTYPE, COSName.TYPE3);
    font.setItem(COSName.ENCODING, new COSDictionary());
    font.setItem(
        COSName.FONT_MATRIX,
        Matrix.getScaleInstance(1f / Typeface.EM, 1f / Typeface.EM).toCOSArray());
    return font;
  }

  private static String program(Path2D outline, int width, Rectangle2D box) {
    StringBuilder program = new StringBuilder();
    write(program, "d1", width, 0, box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY());
    double[] to = new double[6];
    for (PathIterator at = outline.getPathIterator(null); !at.isDone(); at.next()) {
      switch (at.currentSegment(to)) {
        case PathIterator.SEG_MOVETO -> write(program, "m", to[0], to[1]);
        case PathIterator.SEG_LINETO -> write(program, "l", to[0], to[1]);
        default -> write(program, "c", to);
      }
    }
    return outline.getCurrentPoint() == null ? program.toString() : program + "f\n";
  }

  private static void write(StringBuilder program, String operator, double... operands) {
    for (double operand : operands) {
      program.append(Math.round(operand)).append(' ');
    }
    program.append(operator).append('\n');
  }

  private COSStream stream(String content) throws IOException {
    COSStream stream = document.getDocument().createCOSStream();
    try (OutputStream out = stream.createOutputStream(COSName.FLATE_DECODE)) {
      out.write(content.getBytes(US_ASCII));
    }
    return stream;
  }
}
