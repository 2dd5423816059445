package dev.matricula.local.rules;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import dev.matricula.local.web.School;
import dev.matricula.shared.http.Templates;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Rectangle;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.text.AttributedString;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The reference for shaping is the JDK's text layout, which the product does not use. */
class CertificatePdfTest extends InMemory {
  private static final String TITLE = "Distributed Systems";
  private static final String NOTE = "given by their Unicode numbers";
  private static final int PIXELS_PER_POINT = 3;
  private static final FontRenderContext EXACT = new FontRenderContext(null, true, true);
  private static final Font SERIF = fonts("NotoSerif-Regular.ttf")[0];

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
        "Ґалина Щербак-Їжакевич",
        "Siân Llŷr Gŵyr",
        "Nguyễn Thị Ngọc Ánh Phượng",
        "Ἀλέξανδρος Παπαδόπουλος",
        "Vie\u0323\u0302t",
        "Ọ̀ṣúnbùnmi",
        "王小明",
        "𠮷田 直子",
        "김민준",
        "محمد الأحمد",
        "שרה לוי",
        "प्रिया शर्मा",
        "น้ำทิพย์",
        "<b>O'Neil & \"Sons\"</b> (\\)",
        "=1+1",
        "Two\nlines"
      })
  void theTextCanBeCopiedFromASmallFile(String name) throws IOException {
    byte[] pdf = pdf(name, TITLE);

    assertThat(text(pdf))
        .contains(
            Normalizer.normalize(name, Normalizer.Form.NFC).replace('\n', ' '),
            TITLE,
            "Example School")
        .doesNotContain(NOTE);
    assertThat(pdf.length).isLessThan(60_000);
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

  static Stream<String> longNames() {
    return Stream.of(
        "Wolfeschlegelsteinhausen".repeat(8),
        "Maria de los Angeles ".repeat(9).strip(),
        "วิทยาการคอมพิวเตอร์".repeat(10),
        different('一'));
  }

  @ParameterizedTest
  @MethodSource("longNames")
  void aLongNameIsBrokenIntoLegibleLinesWithinTheFrame(String name) throws IOException {
    byte[] pdf = pdf(name, different('가'));

    Rectangle ink = nameOn(pdf).bounds();
    assertThat(ink.width / PIXELS_PER_POINT).isBetween(400, 660);
    assertThat(ink.height / PIXELS_PER_POINT).isBetween(45, 66);
    assertThat(text(pdf).replaceAll("\\s", "")).contains(name.replace(" ", ""), different('가'));
  }

  @Test
  void aRightToLeftNameBeginsOnTheUpperLineAndKeepsItsWordsWhole() throws IOException {
    String words = " בן אברהם".repeat(8);

    assertThat(text(pdf("דוד" + words + " כהן", TITLE)))
        .containsPattern("(?m)^דוד( בן| אברהם)+\\R(בן |אברהם )+כהן$");
  }

  @Test
  void thePageOffersThePdfInEveryScript() {
    String url = graduate("王小明", TITLE);

    assertThat(school.anyone().with("Accept", "text/html").get(url).body())
        .contains("/pdf\">Download the PDF");
  }

  @Test
  void theCodeOnThePdfLeadsToThePage() throws Exception {
    String url = graduate("Ann", TITLE);
    BufferedImage image = picture(download(url), new Rectangle(665, 420, 130, 130));
    int side = image.getWidth();
    BinaryBitmap bitmap =
        new BinaryBitmap(
            new HybridBinarizer(
                new RGBLuminanceSource(side, side, image.getRGB(0, 0, side, side, null, 0, side))));

    assertThat(new QRCodeReader().decode(bitmap).getText()).isEqualTo(url);
  }

  /** No other test loads these libraries, so an upgrade could otherwise fail on Lambda alone. */
  @ParameterizedTest
  @ValueSource(strings = {"liblwjgl.so", "harfbuzz/libharfbuzz.so"})
  void theShaperForArmNeedsNoNewerGlibcThanLambdaHas(String library) {
    String binary = new String(Templates.resource("linux/arm64/org/lwjgl/" + library), ISO_8859_1);

    assertThat(Pattern.compile("GLIBC_2\\.(\\d+)").matcher(binary).results())
        .isNotEmpty()
        .allMatch(version -> Integer.parseInt(version.group(1)) <= 34);
  }

  /** Returns the certificate's public path. */
  private String graduate(String name, String title) {
    school.createCohort("c", 5, Map.of("price", rub(0), "title", title));
    String token = school.token(Map.of("sub", "ann", "email", "ann@example.com", "name", name));
    String enrollment = School.enroll(school.anyone().bearing(token), "c");
    staff.post(enrollment + "/completion").expect(200);
    return staff.get(enrollment + "/certificate").text("verify_url");
  }

  private byte[] download(String url) {
    return Base64.getDecoder().decode(school.anyone().get(url + "/pdf").expect(200).body());
  }

  private byte[] pdf(String name, String title) {
    return download(graduate(name, title));
  }

  /** As many different characters as a name or a title may have. */
  private static String different(char first) {
    return IntStream.range(first, first + 200)
        .mapToObj(Character::toString)
        .collect(Collectors.joining());
  }

  private static String text(byte[] pdf) throws IOException {
    try (PDDocument document = Loader.loadPDF(pdf)) {
      return new PDFTextStripper().getText(document);
    }
  }

  /** The area is in points from the top left corner. */
  private static BufferedImage picture(byte[] pdf, Rectangle area) throws IOException {
    try (PDDocument document = Loader.loadPDF(pdf)) {
      int scale = PIXELS_PER_POINT;
      return new PDFRenderer(document)
          .renderImage(0, scale)
          .getSubimage(area.x * scale, area.y * scale, area.width * scale, area.height * scale);
    }
  }

  private static Ink nameOn(byte[] pdf) throws IOException {
    return Ink.of(picture(pdf, new Rectangle(40, 216, 760, 71)));
  }

  private static Font[] fonts(String file) {
    byte[] bytes = Templates.resource("certification/fonts/" + file);
    Map<TextAttribute, Object> style =
        Map.of(
            TextAttribute.SIZE, 36f * PIXELS_PER_POINT,
            TextAttribute.KERNING, TextAttribute.KERNING_ON,
            TextAttribute.LIGATURES, TextAttribute.LIGATURES_ON);
    try {
      return Arrays.stream(Font.createFonts(new ByteArrayInputStream(bytes)))
          .map(font -> font.deriveFont(style))
          .toArray(Font[]::new);
    } catch (IOException | FontFormatException e) {
      throw new AssertionError(file, e);
    }
  }

  private static Ink laidOut(String name, Font font) {
    AttributedString text = new AttributedString(name, Map.of(TextAttribute.FONT, font));
    Pattern.compile("\\p{ASCII}+")
        .matcher(name)
        .results()
        .forEach(ascii -> text.addAttribute(TextAttribute.FONT, SERIF, ascii.start(), ascii.end()));
    return Ink.of(new TextLayout(text.getIterator(), EXACT).getOutline(null));
  }
}
