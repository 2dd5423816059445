package dev.matricula.certification.pdf;

import dev.matricula.certification.QrCode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;

/** An A4 landscape page to draw on. Lengths are points, from the bottom left corner. */
final class Sheet implements AutoCloseable {
  static final float WIDTH = 841.89f;
  static final float HEIGHT = 595.28f;

  private static final float CENTRED_WIDTH = 660;
  private static final float LEFT_MARGIN = 70;
  private static final float LEFT_WIDTH = 580;

  private final PDDocument document = new PDDocument();
  private final PDPageContentStream page;
  private EmbeddedFont font = new EmbeddedFont(document);

  Sheet(String title) throws IOException {
    PDPage first = new PDPage(new PDRectangle(WIDTH, HEIGHT));
    document.addPage(first);
    document.getDocumentInformation().setTitle(title);
    page = new PDPageContentStream(document, first);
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

  /** Breaks and shrinks a long text, so that it stays between two heights. */
  void centred(Paragraph text, float largest, float bottom, float top) throws IOException {
    Paragraph.Block block = text.fit(largest, CENTRED_WIDTH, top - bottom);
    float size = block.size();
    float y = (bottom + top + Line.height(block.lines()) * size) / 2;
    for (Line line : block.lines()) {
      y -= line.ascent() * size;
      show(line, size, (WIDTH - line.width() * size) / 2, y);
      y -= line.descent() * size;
    }
  }

  void left(Paragraph text, float largest, float baseline) throws IOException {
    Line line = Line.of(text.clusters());
    show(line, Math.min(largest, LEFT_WIDTH / line.width()), LEFT_MARGIN, baseline);
  }

  byte[] finish() throws IOException {
    page.close();
    font.finish();
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    document.save(file);
    return file.toByteArray();
  }

  @Override
  public void close() throws IOException {
    document.close();
  }

  private void show(Line line, float size, float x, float y) throws IOException {
    page.beginText();
    page.setFont(font, size);
    page.newLineAtOffset(x, y);
    for (Cluster cluster : line.clusters()) {
      for (EmbeddedFont.Glyph glyph : EmbeddedFont.glyphs(cluster)) {
        if (font.isFull()) {
          font.finish();
          font = new EmbeddedFont(document);
          page.setFont(font, size);
        }
        page.showText(font.add(glyph));
      }
    }
    page.endText();
  }
}
