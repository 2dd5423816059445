package dev.matricula.enrollment.roster;

import dev.matricula.enrollment.roster.file.CsvFile;
import dev.matricula.enrollment.roster.file.FileFormat;
import dev.matricula.enrollment.roster.file.Sheet;
import dev.matricula.enrollment.roster.file.Workbook;
import dev.matricula.shared.kernel.Refusal;
import java.util.List;
import java.util.function.Supplier;

/** Finds the one table in an upload that is the roster. */
final class RosterFile {
  private RosterFile() {}

  /** {@code text} decodes the bytes, and is asked only of a CSV file. */
  static RosterTable read(
      String mediaType, byte[] bytes, Supplier<String> text, ColumnMapping mapping) {
    return FileFormat.isWorkbook(mediaType, bytes)
        ? onlyRoster(Workbook.visibleSheets(bytes), mapping)
        : csv(text.get(), mapping);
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
    List<Header> filled =
        headers.stream().filter(header -> AddressCell.anyIn(header.sheet())).toList();
    if (filled.size() > 1) {
      List<String> names =
          filled.stream().limit(10).map(header -> "\"" + header.sheetName() + "\"").toList();
      throw Refusal.unprocessable(
          "ambiguous_sheet",
          "Several sheets hold a roster: %s. Hide or delete all but the one to import."
              .formatted(String.join(", ", names)));
    }
    return RosterTable.under((filled.isEmpty() ? headers : filled).get(0));
  }
}
