package dev.matricula.shared.kernel;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.Locale;

/** Comparing times, and writing them as people read them. */
public final class Times {
  private Times() {}

  /** Always with its zone, since a deadline without one is a trap. */
  public static String withZone(Instant instant, ZoneId zone, Locale locale) {
    ZonedDateTime local = instant.atZone(zone);
    String offset = local.getOffset().equals(ZoneOffset.UTC) ? "UTC" : "UTC" + local.getOffset();
    String place = zone.getId().contains("/") ? zone.getId() + ", " : "";
    String time = DateTimeFormatter.ofPattern("HH:mm", locale).format(local);
    return date(instant, zone, locale) + ", " + time + " (" + place + offset + ")";
  }

  public static String date(Instant instant, ZoneId zone, Locale locale) {
    return DateTimeFormatter.ofLocalizedDate(FormatStyle.LONG)
        .withLocale(locale)
        .format(instant.atZone(zone));
  }

  public static Instant later(Instant one, Instant other) {
    return one.isAfter(other) ? one : other;
  }

  public static Instant earlier(Instant one, Instant other) {
    return one.isBefore(other) ? one : other;
  }

  public static Duration shorter(Duration one, Duration other) {
    return one.compareTo(other) < 0 ? one : other;
  }

  public static Duration longer(Duration one, Duration other) {
    return one.compareTo(other) > 0 ? one : other;
  }
}
