package dev.matricula.enrollment.roster;

import dev.matricula.enrollment.roster.file.Sheet;
import dev.matricula.enrollment.roster.file.SheetRow;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An address as mail programs copy it: bare, as a link, or as {@code Ann Lee <ann@example.com>}.
 *
 * @param name empty if the cell has none
 */
record AddressCell(String address, String name) {
  private static final Pattern NAMED = Pattern.compile("([^<>@]*+)<([^<>]++)>[;,]?");
  private static final Pattern LINK = Pattern.compile("(?i)^mailto:|[;,]$");
  private static final Pattern ADDRESS = Pattern.compile("[^\\s@,;|]++@[^\\s@,;|]++");

  static AddressCell of(String cell) {
    Matcher named = NAMED.matcher(cell);
    if (!named.matches()) {
      return new AddressCell(bare(cell), "");
    }
    String name = named.group(1).strip().replaceFirst("^([\"'])(.*)\\1$", "$2");
    return new AddressCell(bare(named.group(2).strip()), name.strip());
  }

  static boolean anyIn(Sheet sheet) {
    return sheet.rows().stream().anyMatch(AddressCell::anyIn);
  }

  static boolean anyIn(SheetRow row) {
    return row.cells().values().stream().anyMatch(cell -> of(cell).looksLikeAddress());
  }

  boolean looksLikeAddress() {
    return ADDRESS.matcher(address).matches();
  }

  private static String bare(String address) {
    return LINK.matcher(address).replaceAll("");
  }
}
