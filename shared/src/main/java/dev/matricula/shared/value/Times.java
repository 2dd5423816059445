package dev.matricula.shared.value;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.Locale;

/** Times as people read them. */
public final class Times {
  private Times() {}

  /** Always with its zone, since a deadline without one is a trap. */
  public static String withZone(Instant instant, ZoneId zone, Locale locale) {
    ZonedDateTime local = instant.atZone(zone);
    String offset = local.getOffset().equals(ZoneOffset.UTC) ? "UTC" : "UTC" + local.getOffset();
    String place = zone.getId().contains("/") ? zone.getId() + ", " : "";
    return date(instant, zone, locale)
        + ", "
        + DateTimeFormatter.ofPattern("HH:mm", locale).format(local)
        + " ("
        + place
        + offset
        + ")";
  }

  public static String date(Instant instant, ZoneId zone, Locale locale) {
    return DateTimeFormatter.ofLocalizedDate(FormatStyle.LONG)
        .withLocale(locale)
        .format(instant.atZone(zone));
  }
}
