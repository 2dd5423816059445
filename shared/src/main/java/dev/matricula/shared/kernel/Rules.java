package dev.matricula.shared.kernel;

import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks that many values share. */
public final class Rules {
  private static final Pattern ID = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_.-]{0,63}");

  private static final Pattern LOCALE = Pattern.compile("[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}");

  private Rules() {}

  public static boolean isLocale(String tag) {
    return LOCALE.matcher(tag).matches();
  }

  public static boolean isId(String text) {
    return ID.matcher(text).matches();
  }

  /** Ids are safe in a path, a key and a file name as they stand. */
  public static void id(String text) {
    if (!isId(text)) {
      throw Refusal.invalid(
          "must be 1 to 64 Latin letters, digits, '_', '.' or '-', starting with a letter or digit");
    }
  }

  public static void id(String field, String text) {
    Refusal.naming(
        field,
        () -> {
          id(text);
          return text;
        });
  }

  public static void text(String field, @Nullable String text, int limit) {
    if (text != null && (text.isBlank() || text.codePointCount(0, text.length()) > limit)) {
      throw Refusal.invalid(field, "must be 1 to " + limit + " characters, and not blank");
    }
    if (text != null
        && text.chars().anyMatch(c -> c < ' ' && c != '\t' && c != '\n' && c != '\r')) {
      throw Refusal.invalid(field, "must hold no control characters but tabs and line breaks");
    }
  }

  /** For text that others wrote, and that must not be refused for its length. */
  public static String cut(String text, int limit) {
    return text.codePointCount(0, text.length()) <= limit
        ? text
        : text.substring(0, text.offsetByCodePoints(0, limit));
  }

  public static void range(String field, @Nullable Number number, long least, long most) {
    if (number != null && (number.longValue() < least || number.longValue() > most)) {
      throw Refusal.invalid(field, "must be from " + least + " to " + most);
    }
  }

  /** Only web links pass: a link ends up in pages and mail, where {@code javascript:} would run. */
  public static void link(String field, @Nullable String link) {
    text(field, link, 2000);
    if (link != null && !link.matches("https?://[^\\s/?#\"<>\\p{Cntrl}][^\\s\"<>\\p{Cntrl}]*")) {
      throw Refusal.invalid(field, "must be an http or https link");
    }
  }

  public static void duration(String field, @Nullable Duration length, Duration longest) {
    if (length != null && (length.toSeconds() < 1 || length.compareTo(longest) > 0)) {
      throw Refusal.invalid(field, "must be from PT1S to P" + longest.toDays() + "D");
    }
  }

  public static void count(String field, List<?> list, int most) {
    if (list.size() > most) {
      throw Refusal.invalid(field, "must list " + most + " at most");
    }
  }

  public static void distinct(String field, List<?> values) {
    if (values.stream().distinct().count() < values.size()) {
      throw Refusal.invalid(field, "must not repeat");
    }
  }
}
