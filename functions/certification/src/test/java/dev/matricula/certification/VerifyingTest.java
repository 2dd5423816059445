package dev.matricula.certification;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Who is shown what. */
class VerifyingTest extends Graduates {
  private String page() {
    return browser().get(link()).expect(200).body();
  }

  @Test
  void anotherStudentsCertificateLooksLikeNone() {
    given(completed(), student("ann").get("/enrollments/enr_1/certificate"))
        .when(() -> student("bob").get("/enrollments/enr_1/certificate"))
        .thenRefused("not_found");
  }

  @Test
  void thereIsNoneBeforeTheCourseIsCompleted() {
    given(corrected(3)).when(() -> certificateOf("enr_1")).thenRefused("not_found");
  }

  @Test
  void anyoneCanVerifyANumberInEitherCase() {
    completed();

    assertThat(anyone().get(link().toLowerCase(Locale.ROOT)).text("name")).isEqualTo("Student ann");
  }

  @Test
  void aNumberThatWasNeverIssuedOrCannotBeOneIsNotFound() {
    anyone().get("/certificates/AAAAA-BBBBB-CCCCC-DDDDD").expect(404);
    anyone().get("/certificates/" + "A".repeat(3000)).expect(404);
  }

  @Test
  void thePageSaysWhoCompletedWhatAndWhereAndOffersThePdfInEveryScript() {
    completed("student", named("王小明"));

    assertThat(page())
        .contains(">王小明<", ">Systems<", ">Example School<", "/pdf\">Download the PDF")
        .contains("No. " + certificateOf("enr_1").text("number"));
  }

  @ParameterizedTest
  @CsvSource({"UTC, 1 January 2030", "America/Lima, 31 December 2029"})
  void theDateIsTheOneWhereTheCohortMeets(String zone, String date) {
    completed("time_zone", zone);

    assertThat(page()).contains(date);
  }

  @Test
  void markupInANameStaysTextOnThePage() {
    completed("student", named("<b>O'Neil & \"Sons\"</b>"));

    assertThat(page())
        .contains("&lt;b&gt;O&#39;Neil &amp; &quot;Sons&quot;&lt;/b&gt;")
        .doesNotContain("<b>");
  }

  @Test
  void aNameIsShownOnOneLineWithItsAccentsComposed() {
    completed("student", named("Vie\u0323\u0302t\nLee"));

    assertThat(page()).contains(">Vi\u1ec7t Lee<");
  }

  @Test
  void aRevokedCertificateHasNoPdfAndABrowserIsToldWhy() {
    given(completed(), cancelled("enr_1", "cancelled_by_staff"))
        .when(() -> anyone().get(link() + "/pdf").expect(409))
        .thenRefused("certificate_not_valid");

    assertThat(browser().get(link() + "/pdf").expect(409).body()).contains("has no PDF");
  }
}
