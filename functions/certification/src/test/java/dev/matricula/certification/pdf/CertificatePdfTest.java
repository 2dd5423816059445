package dev.matricula.certification.pdf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import dev.matricula.shared.http.Templates;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.text.Normalizer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CertificatePdfTest extends Printing {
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

  /** As many different characters as a name or a title may have. */
  private static String different(char first) {
    return IntStream.range(first, first + 200)
        .mapToObj(Character::toString)
        .collect(Collectors.joining());
  }
}
