package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.local.world.Wiring;
import dev.matricula.shared.store.Item;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.text.Normalizer;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CertificatesTest extends InMemory {
  private String enrollment;

  /** Returns the certificate's public path. */
  private String graduate(String name) {
    staff.put("/cohorts/c", school.terms(5, Map.of("price", rub(0))));
    enrollment =
        School.enroll(
            school
                .anyone()
                .bearing(
                    school.token(Map.of("sub", "ann", "email", "ann@example.com", "name", name))),
            "c");
    staff.post(enrollment + "/completion").expect(200);
    return staff.get(enrollment + "/certificate").text("verify_url");
  }

  private String page(String url) {
    return school.anyone().with("Accept", "text/html,*/*").get(url).expect(200).body();
  }

  private PDDocument pdf(String url) throws IOException {
    return Loader.loadPDF(
        Base64.getDecoder().decode(school.anyone().get(url + "/pdf").expect(200).body()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Ґалина Щербак-Їжакевич",
        "Siân Llŷr Gŵyr",
        "Nguyễn Thị Ngọc Ánh Phượng",
        "Ἀλέξανδρος Παπαδόπουλος",
        "Vie\u0323\u0302t",
        "<b>O'Neil & \"Sons\"</b> (\\)",
        "=1+1",
        "Two\nlines"
      })
  void theNameIsPrintedAsItIsInThePdf(String name) throws IOException {
    try (PDDocument pdf = pdf(graduate(name))) {
      assertThat(new PDFTextStripper().getText(pdf))
          .contains(
              Normalizer.normalize(name, Normalizer.Form.NFC).replace('\n', ' '),
              "Distributed Systems",
              "Example School");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"王小明", "محمد الأحمد", "שרה לוי", "प्रिया शर्मा"})
  void forAScriptThatThePdfCannotSetThePageIsTheCertificate(String name) {
    String url = graduate(name);
    Response refusal = school.anyone().get(url + "/pdf").expect(409);
    assertThat(List.of(refusal.text("code"), refusal.text("verify_url")))
        .containsExactly("script_not_supported", url);
    assertThat(page(url))
        .contains("dir=\"auto\">" + name, "Print this page")
        .doesNotContain("/pdf");
  }

  @Test
  void theCodeOnThePdfLeadsToThePage() throws Exception {
    String url = graduate("Ann");
    try (PDDocument pdf = pdf(url)) {
      BufferedImage image =
          new PDFRenderer(pdf).renderImageWithDPI(0, 200).getSubimage(1800, 1100, 420, 420);
      BinaryBitmap bitmap =
          new BinaryBitmap(
              new HybridBinarizer(
                  new RGBLuminanceSource(420, 420, image.getRGB(0, 0, 420, 420, null, 0, 420))));
      assertThat(new QRCodeReader().decode(bitmap).getText()).isEqualTo(url);
    }
  }

  @Test
  void markupInANameStaysTextOnThePage() {
    assertThat(page(graduate("<b>O'Neil & \"Sons\"</b>")))
        .contains("&lt;b&gt;O&#39;Neil &amp; &quot;Sons&quot;&lt;/b&gt;")
        .doesNotContain("<b>");
  }

  @Test
  void completingTwiceAtOnceOrAgainUnderANewNameAndEnrollmentGivesOneCertificate() {
    String first = confirmed("ann");
    atOnce(
        List.of(
            inside -> inside.staff().post(first + "/completion").expect(200),
            inside ->
                inside
                    .staff()
                    .post("/cohorts/c/completions", Map.of("emails", List.of("ann@example.com")))
                    .expect(200)));
    String issued = staff.get(first + "/certificate").expect(200).body();
    staff.post(first + "/cancel");
    graduate("Ann Married");
    assertThat(staff.get(enrollment + "/certificate").body())
        .isEqualTo(issued)
        .contains("Student ann");
    assertThat(school.subjects("ann", "certificate")).hasSize(1);
  }

  @Test
  void oldEventsReplayedLongAfterGiveNoNewDateNumberOrMail() {
    String url = graduate("Ann");
    String before = staff.get(url).body();
    int mailed = world.mail().size();
    world.pass(Duration.ofDays(500));
    Wiring.TEMPLATE
        .tables()
        .forEach(
            table ->
                world
                    .store()
                    .discard(
                        table,
                        world.tables().items(table).stream()
                            .filter(item -> item.expiresAt() != null)
                            .map(Item::key)
                            .toList()));
    List.copyOf(world.messaging().published()).forEach(world.messaging()::publish);
    world.pass(Duration.ofMinutes(1));
    assertThat(staff.get(enrollment + "/certificate").body()).isEqualTo(before);
    assertThat(world.mail()).hasSize(mailed);
    assertThat(world.messaging().isIdle()).isTrue();
  }

  @Test
  void staffRenameAndRevokeAndThePublicNeverSeesWhy() {
    String url = graduate("Ann");
    assertThat(staff.post(url + "/rename", Map.of("name", "Anne")).text("name")).isEqualTo("Anne");
    staff.post(url + "/revoke", Map.of("reason", "plagiarism")).expect(200);
    assertThat(school.anyone().get(url).body()).contains("revoked").doesNotContain("plagiarism");
    assertThat(page(url)).contains("Revoked").doesNotContain("Anne");
    school.anyone().get(url + "/pdf").expect(409);
    school.student("bob").get(enrollment + "/certificate").expect(404);
  }

  @Test
  void completionNeedsOpenAccessAndEachAddressHasAResult() {
    confirmed("ann");
    String bob = confirmed("bob");
    staff.post(bob + "/cancel");
    staff.post(bob + "/completion").expect(409);
    assertThat(
            staff
                .post(
                    "/cohorts/c/completions",
                    Map.of(
                        "emails",
                        List.of(
                            "ANN@example.com", "ann@example.com", "bob@example.com", "nonsense")))
                .each("items", "result"))
        .containsExactly("completed", "already_completed", "rejected", "rejected");
  }
}
