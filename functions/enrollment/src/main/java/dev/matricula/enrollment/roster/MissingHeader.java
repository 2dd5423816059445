package dev.matricula.enrollment.roster;

import dev.matricula.enrollment.roster.file.Sheet;
import dev.matricula.shared.kernel.Refusal;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Says which column is missing, going by the row that is most like a header. */
final class MissingHeader {
  private static final Comparator<Header> LIKENESS =
      Comparator.comparingLong(MissingHeader::known)
          .thenComparing(header -> header.row().cells().size());

  private MissingHeader() {}

  static Refusal explain(List<Sheet> all, ColumnMapping mapping) {
    List<Sheet> withAddresses = all.stream().filter(AddressCell::anyIn).toList();
    List<Sheet> sheets = withAddresses.isEmpty() ? all : withAddresses;
    Optional<Header> likeliest =
        sheets.stream().flatMap(sheet -> Header.candidates(sheet, mapping)).max(LIKENESS);
    Optional<Refusal> fault =
        likeliest.map(header -> List.of(header.sheet())).orElse(sheets).stream()
            .map(Sheet::fault)
            .filter(Objects::nonNull)
            .findFirst();
    if (fault.isPresent() && likeliest.filter(header -> known(header) > 0).isEmpty()) {
      return fault.get();
    } else if (likeliest.isEmpty()) {
      return missing(
          "email",
          "None of the first %d rows is a header. Put a row with email and name above the people, on a sheet that is not hidden."
              .formatted(Header.WITHIN));
    }
    Header header = likeliest.get();
    header.requireMappedHeadings();
    String column = header.has(Column.EMAIL) ? "name" : "email";
    return missing(
        column,
        "There is no %s column. The headings in row %d are %s. Add or rename one, or send columns=Heading:%1$s."
            .formatted(column, header.row().number(), header.listed()));
  }

  private static long known(Header header) {
    return header.headings().stream().filter(each -> each.column().isRead()).count();
  }

  private static Refusal missing(String column, String message) {
    return Refusal.unprocessable("missing_column", message).with("field", column);
  }
}
