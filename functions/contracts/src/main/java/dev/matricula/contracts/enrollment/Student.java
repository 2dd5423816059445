package dev.matricula.contracts.enrollment;

import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Rules;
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

  private static final Pattern ADDRESS = Pattern.compile("\\S@[^\\s@]+\\.[^\\s@]");

  public Student {
    Rules.text("id", id, 255);
    Rules.text("name", name, NAME_LIMIT);
    requireLocale(locale);
    locale = locale.replace('_', '-');
  }

  /** Some issuers put the address in the name, and that must not be printed for all to see. */
  public static boolean isRealName(@Nullable String name) {
    return name != null && !ADDRESS.matcher(name).find();
  }

  public @Nullable String realName() {
    return isRealName(name) ? name : null;
  }

  public static void requireRealName(String name) {
    if (!isRealName(name)) {
      throw Refusal.invalid("name", "must be a name, and not an e-mail address");
    }
  }

  public static void requireLocale(String tag) {
    if (!Rules.isLocale(tag)) {
      throw Refusal.invalid("locale", "must be a language tag, such as en or ru-RU");
    }
  }
}
