package dev.matricula.certification.pdf;

import dev.matricula.certification.Graduates;
import dev.matricula.shared.http.Templates;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Rectangle;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.text.AttributedString;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;

/**
 * For tests that look at a PDF. Their reference is the JDK's text layout, which the product does
 * not use.
 */
abstract class Printing extends Graduates {
  static final String TITLE = "Distributed Systems";
  static final String NOTE = "given by their Unicode numbers";
  static final int PIXELS_PER_POINT = 3;
  static final FontRenderContext EXACT = new FontRenderContext(null, true, true);
  static final Font SERIF = fonts("NotoSerif-Regular.ttf")[0];

  /** Returns the certificate's public address. */
  String graduate(String name, String title) {
    completed("student", named(name), "cohort_title", title);
    return link();
  }

  byte[] download(String url) {
    return Base64.getDecoder().decode(anyone().get(url + "/pdf").expect(200).body());
  }

  byte[] pdf(String name, String title) {
    return download(graduate(name, title));
  }

  static String text(byte[] pdf) throws IOException {
    try (PDDocument document = Loader.loadPDF(pdf)) {
      return new PDFTextStripper().getText(document);
    }
  }

  /** The area is in points from the top left corner. */
  static BufferedImage picture(byte[] pdf, Rectangle area) throws IOException {
    try (PDDocument document = Loader.loadPDF(pdf)) {
      int scale = PIXELS_PER_POINT;
      return new PDFRenderer(document)
          .renderImage(0, scale)
          .getSubimage(area.x * scale, area.y * scale, area.width * scale, area.height * scale);
    }
  }

  static Ink nameOn(byte[] pdf) throws IOException {
    return Ink.of(picture(pdf, new Rectangle(40, 216, 760, 71)));
  }

  static Font[] fonts(String file) {
    byte[] bytes = Templates.resource("certification/fonts/" + file);
    Map<TextAttribute, Object> style =
        Map.of(
            TextAttribute.SIZE, 36f * PIXELS_PER_POINT,
            TextAttribute.KERNING, TextAttribute.KERNING_ON,
            TextAttribute.LIGATURES, TextAttribute.LIGATURES_ON);
    try {
      return Arrays.stream(Font.createFonts(new ByteArrayInputStream(bytes)))
          .map(font -> font.deriveFont(style))
          .toArray(Font[]::new);
    } catch (IOException | FontFormatException e) {
      throw new AssertionError(file, e);
    }
  }

  static Ink laidOut(String name, Font font) {
    AttributedString text = new AttributedString(name, Map.of(TextAttribute.FONT, font));
    Pattern.compile("\\p{ASCII}+")
        .matcher(name)
        .results()
        .forEach(ascii -> text.addAttribute(TextAttribute.FONT, SERIF, ascii.start(), ascii.end()));
    return Ink.of(new TextLayout(text.getIterator(), EXACT).getOutline(null));
  }
}
