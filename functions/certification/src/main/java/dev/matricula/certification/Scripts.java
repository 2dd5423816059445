package dev.matricula.certification;

import dev.matricula.shared.value.Refusal;
import java.lang.Character.UnicodeScript;
import java.util.EnumSet;
import java.util.Set;

/** The PDF sets one glyph after another from left to right, which only some scripts allow. */
final class Scripts {
  private static final Set<UnicodeScript> PLAIN =
      EnumSet.of(
          UnicodeScript.COMMON,
          UnicodeScript.LATIN,
          UnicodeScript.CYRILLIC,
          UnicodeScript.GREEK,
          UnicodeScript.ARMENIAN,
          UnicodeScript.GEORGIAN);

  private Scripts() {}

  static boolean needNoShaping(Wording wording) {
    return (wording.school() + wording.name() + wording.title())
        .codePoints()
        .allMatch(
            c ->
                Character.isBmpCodePoint(c)
                    && PLAIN.contains(UnicodeScript.of(c))
                    && Character.getType(c) != Character.FORMAT);
  }

  static Refusal unprintable(Wording wording) {
    return Refusal.conflict(
            "script_not_supported",
            "The PDF cannot set this script. Print the page at verify_url: it is the same certificate.")
        .with("verify_url", wording.link());
  }
}
