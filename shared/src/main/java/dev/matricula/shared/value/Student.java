package dev.matricula.shared.value;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of a person, and so all that an erasure drops.
 *
 * @param id the subject of their tokens; absent if staff enrolled them by address alone
 */
public record Student(
    @Nullable String id, @Nullable String name, EmailAddress email, String locale) {
  public static final int NAME_LIMIT = 200;
  private static final Pattern LOCALE = Pattern.compile("[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}");

  public Student {
    Rules.text("id", id, 255);
    Rules.text("name", name, NAME_LIMIT);
    if (!isLocale(locale)) {
      throw Refusal.invalid("locale", "must be a language tag, such as en or ru-RU");
    }
    locale = locale.replace('_', '-');
  }

  public static boolean isLocale(String tag) {
    return LOCALE.matcher(tag).matches();
  }
}
