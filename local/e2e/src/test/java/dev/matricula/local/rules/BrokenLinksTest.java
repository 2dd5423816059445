package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A person gets a page that says what to do, where a program gets a problem. */
class BrokenLinksTest extends InMemory {
  private final Client browser = school.anyone().with("Accept", "text/html,*/*;q=0.8");

  @ParameterizedTest
  @CsvSource({
    "GET, /certificates/ABCDE-12345, Check the link",
    "GET, /certificates/ABCDE-12345/pdf, Check the link"
  })
  void aMistypedOrCutLink(String method, String path, String advice) {
    Response page = browser.send(method, path, null).expect(404);
    assertThat(page.header("Content-Type")).startsWith("text/html");
    assertThat(page.body()).contains(advice, "Example School");
    assertThat(school.anyone().send(method, path, null).text("code")).isEqualTo("not_found");
  }

  @Test
  void theFileOfARevokedCertificate() {
    String ann = confirmed("ann");
    staff.post(ann + "/completion");
    String url = staff.get(ann + "/certificate").text("verify_url");
    staff.post(url + "/revoke", Map.of("reason", "A mistake"));

    assertThat(browser.get(url + "/pdf").expect(409).body())
        .contains("<html", "Revoked", "ask the school");
  }
}
