package dev.matricula.certification.pdf;

import dev.matricula.certification.QrCode;
import dev.matricula.certification.Wording;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.stream.Stream;

/** Lays out a certificate's one page. */
public final class CertificatePdf {
  private static final int NAVY = 0x1f3a68;
  private static final int GOLD = 0xb8862d;
  private static final int GREY = 0x565e70;
  private static final String STAND_INS =
      "Characters that cannot be printed here are given by their Unicode numbers."
          + " The page at the address below has the exact wording.";

  private CertificatePdf() {}

  public static byte[] of(Wording wording) {
    try (Sheet sheet = new Sheet("Certificate " + wording.number())) {
      draw(sheet, wording);
      return sheet.finish();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void draw(Sheet sheet, Wording wording) throws IOException {
    String language = HanForms.languageOf(wording.school() + wording.name() + wording.title());
    Typesetter serif = new Typesetter(Fonts.SERIF, language);
    Typesetter sans = new Typesetter(Fonts.SANS, language);
    Paragraph school = sans.set(wording.school());
    Paragraph name = serif.set(wording.name());
    Paragraph title = serif.set(wording.title());

    sheet.ink(GOLD);
    sheet.frame(34, 0.75f);
    sheet.rule(306, 420);
    sheet.ink(NAVY);
    sheet.frame(26, 4);
    sheet.centred(school, 16, 486, 534);
    sheet.centred(serif.set("Certificate of Completion"), 36, 430, 482);
    sheet.centred(name, 36, 310, 376);
    sheet.centred(title, 24, 198, 264);
    sheet.code(QrCode.of(wording.link()), Sheet.WIDTH - 70 - 84, 66, 84);
    sheet.left(sans.set(wording.date()), 12, 122);
    sheet.left(sans.set("No. " + wording.number()), 12, 104);
    sheet.ink(GREY);
    sheet.centred(sans.set("This certifies that"), 13, 380, 398);
    sheet.centred(sans.set("has completed the course"), 13, 265, 283);
    sheet.left(sans.set("Verify it with the code, or at"), 8, 78);
    sheet.left(sans.set(wording.link()), 8, 66);
    if (Stream.of(school, name, title).anyMatch(Paragraph::hasStandIns)) {
      sheet.centred(sans.set(STAND_INS), 9, 170, 184);
    }
  }
}
