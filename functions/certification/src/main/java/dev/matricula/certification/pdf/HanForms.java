package dev.matricula.certification.pdf;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** China, Taiwan, Japan and Korea draw some of the same Han characters differently. */
record HanForms(String language, String nationalCharset) {
  private static final List<HanForms> WRITTEN_IN_HAN_ALONE =
      List.of(
          new HanForms("zh-Hans", "GB2312"),
          new HanForms("zh-Hant", "Big5"),
          new HanForms("ja", "Shift_JIS"));

  /** Guesses by kana or Hangul, or else by which country uses the most of a text's characters. */
  static String languageOf(String text) {
    if (text.matches(".*[\\p{IsHiragana}\\p{IsKatakana}].*")) {
      return "ja";
    }
    if (text.matches(".*\\p{IsHangul}.*")) {
      return "ko";
    }
    String han = text.replaceAll("\\P{IsHan}", "");
    return Collections.max(WRITTEN_IN_HAN_ALONE, Comparator.comparingLong(forms -> forms.uses(han)))
        .language();
  }

  private long uses(String han) {
    CharsetEncoder charset = Charset.forName(nationalCharset).newEncoder();
    return han.codePoints().mapToObj(Character::toString).filter(charset::canEncode).count();
  }
}
