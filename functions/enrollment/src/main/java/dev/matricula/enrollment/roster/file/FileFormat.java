package dev.matricula.enrollment.roster.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.matricula.shared.kernel.Refusal;
import java.util.Locale;

/** Refuses an upload that is neither CSV nor .xlsx, or is not what its media type says. */
public final class FileFormat {
  private static final String XLSX =
      "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
  private static final String ZIP = "PK\3\4";

  private FileFormat() {}

  public static boolean isWorkbook(String mediaType, byte[] bytes) {
    String raw = new String(bytes, ISO_8859_1);
    refuseOtherFormats(raw);
    boolean workbook = mediaType.toLowerCase(Locale.ROOT).startsWith(XLSX);
    if (raw.isEmpty()) {
      throw Refusal.unprocessable("missing_column", "The file is empty.").with("field", "email");
    } else if (workbook != raw.startsWith(ZIP)) {
      throw Refusal.unreadable(
          "wrong_media_type",
          workbook
              ? "The file was sent as an .xlsx workbook, but is not one. Send CSV as text/csv."
              : "The file is an .xlsx workbook, not CSV. Send it with Content-Type: " + XLSX + ".");
    }
    return workbook;
  }

  /** An archive shows the names of its parts without being unpacked. */
  private static void refuseOtherFormats(String raw) {
    if (raw.startsWith("\u00D0\u00CF\u0011\u00E0")) {
      throw unsupported("an old Excel workbook (.xls), or one that is locked with a password");
    } else if (raw.startsWith("%PDF")) {
      throw unsupported("a PDF");
    } else if (!raw.startsWith(ZIP)) {
      return;
    } else if (raw.contains("META-INF/manifest.xml")) {
      throw unsupported("an OpenDocument file (.ods)");
    } else if (raw.contains("Index/Document.iwa") || raw.contains("Index.zip")) {
      throw unsupported("an Apple Numbers file (.numbers)");
    } else if (raw.contains("xl/workbook.bin")) {
      throw unsupported("a binary Excel workbook (.xlsb)");
    } else if (!raw.contains("xl/")) {
      throw unsupported("a zip archive with no workbook in it");
    }
  }

  private static Refusal unsupported(String format) {
    return Refusal.unreadable(
        "unsupported_format", "The file is " + format + ". Save the roster as .xlsx or as CSV.");
  }
}
