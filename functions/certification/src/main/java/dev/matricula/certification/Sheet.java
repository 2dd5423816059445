package dev.matricula.certification;

import static java.util.Objects.requireNonNull;

import dev.matricula.shared.http.Templates;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** An A4 landscape page to draw on. Lengths are points, from the bottom left corner. */
final class Sheet implements AutoCloseable {
  static final float WIDTH = 841.89f;
  static final float HEIGHT = 595.28f;

  /** Where the serif face lacks a letter, the line is set in the sans, which has more. */
  enum Face {
    SERIF,
    SANS
  }

  /** A text has a letter that neither face has. */
  static final class MissingGlyph extends RuntimeException {}

  private static final Map<Face, byte[]> FILES =
      Map.of(
          Face.SERIF, Templates.resource("net/sf/jasperreports/fonts/dejavu/DejaVuSerif.ttf"),
          Face.SANS, Templates.resource("net/sf/jasperreports/fonts/dejavu/DejaVuSans.ttf"));

  private record Font(TrueTypeFont glyphs, PDType0Font embedded) {}

  private final PDDocument document = new PDDocument();
  private final Map<Face, Font> fonts = new EnumMap<>(Face.class);
  private final PDPageContentStream page;

  Sheet(String title) throws IOException {
    PDPage first = new PDPage(new PDRectangle(WIDTH, HEIGHT));
    document.addPage(first);
    document.getDocumentInformation().setTitle(title);
    page = new PDPageContentStream(document, first);
    for (Face face : Face.values()) {
      TrueTypeFont glyphs = new TTFParser().parse(new RandomAccessReadBuffer(FILES.get(face)));
      glyphs.setEnableGsub(false); // ligatures would spoil copying and searching
      fonts.put(face, new Font(glyphs, PDType0Font.load(document, glyphs, true)));
    }
  }

  void ink(int rgb) throws IOException {
    float red = (rgb >> 16) / 255f;
    float green = ((rgb >> 8) & 255) / 255f;
    float blue = (rgb & 255) / 255f;
    page.setStrokingColor(red, green, blue);
    page.setNonStrokingColor(red, green, blue);
  }

  void frame(float margin, float thickness) throws IOException {
    page.setLineWidth(thickness);
    page.addRect(margin, margin, WIDTH - 2 * margin, HEIGHT - 2 * margin);
    page.stroke();
  }

  void rule(float y, float length) throws IOException {
    page.addRect((WIDTH - length) / 2, y, length, 1);
    page.fill();
  }

  void code(QrCode code, float x, float y, float side) throws IOException {
    float unit = side / code.size();
    for (QrCode.Square square : code.squares()) {
      page.addRect(x + square.column() * unit, y + side - (square.row() + 1) * unit, unit, unit);
    }
    page.fill();
  }

  /** Shrinks a long text to fit, and breaks it in two before it gets less than half its size. */
  void centred(String text, Face face, float size, float y, float room) throws IOException {
    PDType0Font font = font(text, face);
    int middle = text.indexOf(' ', text.length() / 2);
    List<String> lines =
        width(font, text) * size * 0.6f > room && middle > 0
            ? List.of(text.substring(0, middle), text.substring(middle + 1))
            : List.of(text);
    float fitted = lines.size() == 1 ? size : size * 0.6f;
    for (String line : lines) {
      fitted = Math.min(fitted, room / width(font, line));
    }
    for (int i = 0; i < lines.size(); i++) {
      show(
          font,
          lines.get(i),
          fitted,
          (WIDTH - width(font, lines.get(i)) * fitted) / 2,
          y + (lines.size() - 1 - 2 * i) * fitted * 0.6f);
    }
  }

  void left(String text, float size, float x, float y, float room) throws IOException {
    PDType0Font font = font(text, Face.SANS);
    show(font, text, Math.min(size, room / width(font, text)), x, y);
  }

  byte[] finish() throws IOException {
    page.close();
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    document.save(file);
    return file.toByteArray();
  }

  @Override
  public void close() throws IOException {
    document.close();
  }

  private void show(PDType0Font font, String text, float size, float x, float y)
      throws IOException {
    page.beginText();
    page.setFont(font, size);
    page.newLineAtOffset(x, y);
    page.showText(text);
    page.endText();
  }

  private PDType0Font font(String text, Face wanted) throws IOException {
    for (Face face : List.of(wanted, Face.SANS)) {
      Font font = requireNonNull(fonts.get(face));
      org.apache.fontbox.ttf.CmapLookup glyphs = font.glyphs().getUnicodeCmapLookup();
      if (text.codePoints().allMatch(c -> glyphs.getGlyphId(c) != 0)) {
        return font.embedded();
      }
    }
    throw new MissingGlyph();
  }

  private static float width(PDType0Font font, String text) throws IOException {
    return font.getStringWidth(text) / 1000;
  }
}
