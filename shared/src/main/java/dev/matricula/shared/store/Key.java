package dev.matricula.shared.store;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Where an item lives. Items of one partition can be read in the order of {@code sort}. */
public record Key(String partition, String sort) {
  private static final DateTimeFormatter SORTABLE =
      DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmss.SSSSSS", Locale.ROOT).withZone(ZoneOffset.UTC);

  /** Text that sorts as the instants do. */
  public static String sortable(Instant instant) {
    return SORTABLE.format(instant);
  }

  /** Text that sorts as the numbers do. */
  public static String sortable(long number) {
    String digits = Long.toString(number);
    return "0".repeat(12 - digits.length()) + digits;
  }
}
