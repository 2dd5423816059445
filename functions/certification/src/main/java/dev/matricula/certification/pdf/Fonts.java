package dev.matricula.certification.pdf;

import dev.matricula.shared.http.Templates;
import java.lang.Character.UnicodeScript;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the font for a letter among those that the build unpacks. Each is read on first use. */
final class Fonts {
  static final String SERIF = "NotoSerif-Regular.ttf";
  static final String SANS = "Roboto-Regular.ttf";

  private static final String FOLDER = "certification/fonts/";
  private static final String SYMBOLS = "NotoSansSymbols-Regular-Subsetted.ttf";
  private static final String MORE_SYMBOLS = "NotoSansSymbols-Regular-Subsetted2.ttf";
  private static final Map<String, Optional<Typeface>> OPENED = new ConcurrentHashMap<>();

  private Fonts() {}

  /** The other scripts come last, for a sign that stands apart from the script that owns it. */
  static Optional<Typeface> covering(String grapheme, String preferred, UnicodeScript script) {
    return Stream.concat(
            Stream.of(preferred, SANS, file(script), SYMBOLS, MORE_SYMBOLS),
            Arrays.stream(UnicodeScript.values()).map(Fonts::file))
        .flatMap(file -> open(file).stream())
        .filter(typeface -> typeface.covers(grapheme))
        .findFirst();
  }

  static Optional<Typeface> open(String file) {
    return OPENED.computeIfAbsent(
        FOLDER + file,
        path ->
            Optional.ofNullable(Fonts.class.getResource("/" + path))
                .map(found -> new Typeface(Templates.resource(path))));
  }

  private static String file(UnicodeScript script) {
    return switch (script) {
      case HAN, HIRAGANA, KATAKANA, HANGUL, BOPOMOFO -> "NotoSansCJK-Regular.ttc";
      case ARABIC -> "NotoNaskhArabic-Regular.ttf";
      case KHMER -> "NotoSansKhmer-VF.ttf";
      case NKO -> "NotoSansNKo-Regular.ttf";
      case SYRIAC -> "NotoSansSyriacEstrangela-Regular.ttf";
      default ->
          Arrays.stream(script.name().split("_"))
              .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
              .collect(Collectors.joining("", "NotoSans", "-Regular.ttf"));
    };
  }
}
