package dev.matricula.enrollment.roster;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.matricula.shared.kernel.Refusal;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Opens an upload as its media type says, and finds the one table in it that is the roster. */
public final class RosterFile {
  private static final String XLSX =
      "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
  private static final String ZIP = "PK\3\4";

  private RosterFile() {}

  /** {@code text} decodes the bytes, and is asked only of a CSV file. */
  public static RosterTable read(
      String mediaType, byte[] bytes, Supplier<String> text, ColumnMapping mapping) {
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
    return workbook ? onlyRoster(Workbook.visibleSheets(bytes), mapping) : csv(text.get(), mapping);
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

  private static RosterTable csv(String text, ColumnMapping mapping) {
    return CsvFile.readings(text)
        .flatMap(sheet -> Header.find(sheet, mapping).stream())
        .findFirst()
        .map(RosterTable::under)
        .orElseThrow(() -> MissingHeader.explain(CsvFile.readings(text).toList(), mapping));
  }

  private static RosterTable onlyRoster(List<Sheet> sheets, ColumnMapping mapping) {
    List<Header> headers =
        sheets.stream().flatMap(sheet -> Header.find(sheet, mapping).stream()).toList();
    if (headers.isEmpty()) {
      throw MissingHeader.explain(sheets, mapping);
    }
    List<Header> filled = headers.stream().filter(header -> header.sheet().hasAddresses()).toList();
    if (filled.size() > 1) {
      throw Refusal.unprocessable(
          "ambiguous_sheet",
          filled.stream()
              .limit(10)
              .map(header -> "\"" + header.sheet().name() + "\"")
              .collect(
                  Collectors.joining(
                      ", ",
                      "Several sheets hold a roster: ",
                      ". Hide or delete all but the one to import.")));
    }
    return RosterTable.under((filled.isEmpty() ? headers : filled).get(0));
  }
}
