package dev.matricula.certification.pdf;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Font;
import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How a name is drawn, in each script. */
class ScriptsTest extends Printing {
  @ParameterizedTest
  @CsvSource({
    "محمد الهاشمي, NotoNaskhArabic-Regular.ttf",
    "پژمان گل\u200cمحمدی, NotoNaskhArabic-Regular.ttf",
    "عائشہ ٹیپو چودھری, NotoNaskhArabic-Regular.ttf",
    "سارة (Sara) 2 علي, NotoNaskhArabic-Regular.ttf",
    "דוד כהן, NotoSansHebrew-Regular.ttf",
    "David דוד כהן Cohen, NotoSansHebrew-Regular.ttf",
    "प्रिया शर्मा, NotoSansDevanagari-Regular.ttf",
    "শ্রীকান্ত চট্টোপাধ্যায়, NotoSansBengali-Regular.ttf",
    "ਗੁਰਪ੍ਰੀਤ ਸਿੰਘ, NotoSansGurmukhi-Regular.ttf",
    "કીર્તિ ત્રિવેદી, NotoSansGujarati-Regular.ttf",
    "ପ୍ରିୟଙ୍କା ମହାନ୍ତି, NotoSansOriya-Regular.ttf",
    "கௌசல்யா, NotoSansTamil-Regular.ttf",
    "శ్రీలక్ష్మి రెడ్డి, NotoSansTelugu-Regular.ttf",
    "ಕೀರ್ತಿ ಕೃಷ್ಣಮೂರ್ತಿ, NotoSansKannada-Regular.ttf",
    "ശ്രീക്കുട്ടൻ, NotoSansMalayalam-Regular.ttf",
    "ප්\u200dරියන්ත පෙරේරා, NotoSansSinhala-Regular.ttf",
    "น้ำทิพย์ ปิ่นแก้ว, NotoSansThai-Regular.ttf",
    "ស្រីពៅ ចន្ទ្រា, NotoSansKhmer-VF.ttf",
    "ကျော်မြင့်, NotoSansMyanmar-Regular.ttf",
    "Ọ̀ṣúnbùnmi Ẹ̀bùn, NotoSerif-Regular.ttf"
  })
  void aNameIsShapedAsItsScriptDemands(String name, String file) throws Exception {
    Font font = fonts(file)[0];
    Ink printed = nameOn(pdf(name, TITLE));

    assertThat(printed.differenceFrom(laidOut(name, font))).isZero();
    Ink letterByLetter = Ink.of(font.createGlyphVector(EXACT, name).getOutline());
    assertThat(printed.differenceFrom(letterByLetter)).isPositive();
  }

  @ParameterizedTest
  @CsvSource({
    "ኃይሌ ገብረሥላሴ, NotoSansEthiopic-Regular.ttf",
    "Արամ Խաչատրյան, NotoSansArmenian-Regular.ttf",
    "ნინო ბერიძე, NotoSansGeorgian-Regular.ttf",
    "ᐃᓄᒃ, NotoSansCanadianAboriginal-Regular.ttf",
    "김민준, NotoSansCJK-Regular.ttc"
  })
  void aNameIsDrawnInTheFontOfItsScript(String name, String file) throws Exception {
    assertThat(nameOn(pdf(name, TITLE)).differenceFrom(laidOut(name, fonts(file)[0]))).isZero();
  }

  @ParameterizedTest
  @CsvSource({"分布式系统, sc", "分散式系統與𠀾, tc", "はじめての分散システム, jp", "情報処理, jp", "분산 시스템, kr"})
  void hanCharactersTakeTheFormsOfTheCertificatesLanguage(String title, String country)
      throws Exception {
    String name = "直骨海";
    Ink printed = nameOn(pdf(name, title));

    assertThat(
            Arrays.stream(fonts("NotoSansCJK-Regular.ttc"))
                .filter(font -> printed.differenceFrom(laidOut(name, font)) == 0)
                .map(Font::getPSName))
        .isNotEmpty()
        .allMatch(face -> face.contains("CJK" + country));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Ann 🎓 Lee",
        "Ann Lee 👩🏽\u200d💻",
        "🇺🇦 Ann Lee",
        "A\u00adnn Lee",
        "A\u200dnn\u200c Lee",
        "\u202aAnn\u202c \u2066Lee\u2069\u200e"
      })
  void emojiAndInvisibleCharactersLeaveNoMark(String text) throws Exception {
    byte[] pdf = pdf(text, text);

    assertThat(nameOn(pdf).differenceFrom(laidOut("Ann Lee", SERIF))).isZero();
    assertThat(text(pdf)).doesNotContain(NOTE);
  }

  @ParameterizedTest
  @CsvSource({"Ali 𑜀𑜁, Ali [U+11700][U+11701]", "🎓, [U+1F393]"})
  void whatNoFontHasIsPrintedAsItsNumberWithANote(String name, String printed) throws IOException {
    byte[] pdf = pdf(name, TITLE);

    assertThat(nameOn(pdf).differenceFrom(laidOut(printed, SERIF))).isZero();
    assertThat(text(pdf)).contains(name, NOTE);
  }

  @Test
  void aVariantCharacterInAFamilyNameIsKept() throws IOException {
    Font japanese = fonts("NotoSansCJK-Regular.ttc")[0];
    Ink printed = nameOn(pdf("\ufa19田", "はじめて"));

    assertThat(printed.differenceFrom(laidOut("\ufa19田", japanese))).isZero();
    assertThat(printed.differenceFrom(laidOut("\u795e田", japanese))).isPositive();
  }

  @Test
  void georgianCapitalsArePrintedAsSmallLetters() throws IOException {
    assertThat(text(pdf("ᲜᲘᲜᲝ", TITLE))).contains("ნინო").doesNotContain(NOTE);
  }
}
