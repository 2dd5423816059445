package dev.matricula.certification;

import dev.matricula.certification.Sheet.Face;
import dev.matricula.shared.http.Access;
import dev.matricula.shared.http.HttpFunction;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.http.Route;
import dev.matricula.shared.platform.AwsPlatform;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.work.Work;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Draws the PDF on request, in a function of its own, so that issuing never waits for it. */
public final class CertificatePdf extends HttpFunction {
  private static final int NAVY = 0x1f3a68;
  private static final int GOLD = 0xb8862d;
  private static final int GREY = 0x565e70;
  private static final float ROOM = 660;

  public CertificatePdf() {
    this(new AwsPlatform());
  }

  public CertificatePdf(Platform platform) {
    super(
        platform,
        List.of(
            Route.get(
                "/certificates/{number}/pdf",
                Access.PUBLIC,
                (work, request) -> pdf(work, request, platform.setting("SCHOOL_NAME")))));
  }

  private static Reply pdf(Work work, Request request, String school) {
    Certificate certificate = Certificates.get(work, request.path("number"));
    certificate.requireValid();
    Wording wording = Wording.of(certificate, school, request);
    if (!Scripts.needNoShaping(wording)) {
      throw Scripts.unprintable(wording);
    }
    try (Sheet sheet = new Sheet("Certificate " + wording.number())) {
      draw(sheet, wording);
      return Reply.file("application/pdf", sheet.finish())
          .with(
              "Content-Disposition",
              "inline; filename=\"certificate-" + wording.number() + ".pdf\"");
    } catch (Sheet.MissingGlyph e) {
      throw Scripts.unprintable(wording);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void draw(Sheet sheet, Wording wording) throws IOException {
    sheet.ink(GOLD);
    sheet.frame(34, 0.75f);
    sheet.rule(306, 420);
    sheet.ink(NAVY);
    sheet.frame(26, 4);
    sheet.centred(wording.school(), Face.SANS, 16, 505, ROOM);
    sheet.centred("Certificate of Completion", Face.SERIF, 36, 445, ROOM);
    sheet.centred(
        wording.name().isEmpty() ? "the holder" : wording.name(), Face.SERIF, 36, 330, ROOM);
    sheet.centred(wording.title(), Face.SERIF, 24, 226, ROOM);
    sheet.code(QrCode.of(wording.link()), Sheet.WIDTH - 70 - 84, 66, 84);
    sheet.left(wording.date(), 12, 70, 122, 580);
    sheet.left("No. " + wording.number(), 12, 70, 104, 580);
    sheet.ink(GREY);
    sheet.centred("This certifies that", Face.SANS, 13, 385, ROOM);
    sheet.centred("has completed the course", Face.SANS, 13, 270, ROOM);
    sheet.left("Verify it with the code, or at", 8, 70, 78, 580);
    sheet.left(wording.link(), 8, 70, 66, 580);
  }
}
