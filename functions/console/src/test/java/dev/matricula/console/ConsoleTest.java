package dev.matricula.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.shared.http.Templates;
import dev.matricula.shared.platform.Web;
import dev.matricula.shared.testkit.Answer;
import dev.matricula.shared.testkit.TestPlatform;
import dev.matricula.shared.testkit.Visitor;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the console's function serves, with an issuer that is laid out as Cognito is. */
class ConsoleTest {
  private static final String ISSUER = "https://issuer.test/pool";

  private final TestPlatform platform = new TestPlatform();
  private Web.Answer discovery = discoveryOf(ISSUER);
  private Visitor anyone;

  @BeforeEach
  void setUpTheIssuer() {
    platform.settings.putAll(
        Map.of("ISSUER", ISSUER, "CLIENT_ID", "client-1", "SCHOOL_NAME", "\"A\" <School>"));
    platform.provide(
        Web.class,
        call ->
            call.uri().toString().equals(ISSUER + "/.well-known/openid-configuration")
                ? discovery
                : new Web.Answer(404, ""));
    anyone = new Visitor(List.of(new Console(platform)), Map.of());
  }

  @Test
  void thePolicyAllowsTheTokenEndpointsOriginAndNothingInline() {
    Answer page = anyone.get("/console").expect(200);
    assertThat(page.headers().get("Content-Security-Policy"))
        .contains(
            "default-src 'none';", "script-src 'self';", "connect-src 'self' https://login.test;")
        .doesNotContain("unsafe", "*");
    assertThat(page.body())
        .contains("client-1", "&quot;A&quot; &lt;School&gt;")
        .doesNotContain("<School>");
  }

  @Test
  void thePageWaitsForAnIssuerThatIsDownAndThenRemembersIt() {
    Web.Answer working = discovery;
    discovery = new Web.Answer(502, "<h1>Bad gateway</h1>");
    anyone.get("/console").expect(503);
    discovery = working;
    anyone.get("/console").expect(200);
    discovery = new Web.Answer(500, "");
    anyone.get("/console").expect(200);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://other.test/pool",
        "https://issuer.test/pool-2",
        "https://issuer.test/pool/"
      })
  void aDiscoveryDocumentThatNamesAnotherIssuerIsRefused(String other) {
    discovery = discoveryOf(other);
    anyone.get("/console").expect(503);
  }

  @ParameterizedTest
  @ValueSource(strings = {"oauth2/authorize", "oauth2/token", "logout"})
  void aDiscoveryDocumentWithAnEndpointThatIsNoWebAddressIsRefused(String endpoint) {
    discovery =
        new Web.Answer(200, discovery.body().replace("https://login.test/" + endpoint, "nowhere"));
    anyone.get("/console").expect(503);
  }

  @Test
  void thePageListsTheCurrenciesThatDoNotHaveTwoDecimals() {
    assertThat(anyone.get("/console").body())
        .contains("IQD&quot;:3", "JPY&quot;:0")
        .doesNotContain("EUR", "XAU");
  }

  @ParameterizedTest
  @ValueSource(strings = {"index.html", "types.d.ts", "missing.js", "..%2Fmain.js", "js"})
  void onlyScriptsStylesAndIconsAreFiles(String name) {
    anyone.get("/console/" + name).expect(404);
  }

  @ParameterizedTest
  @CsvSource({"main.js, text/javascript", "page.css, text/css", "icon.svg, image/svg+xml"})
  void aFileIsServedWithItsTypeAndMayBeKeptForFiveMinutes(String name, String type) {
    Answer file = anyone.get("/console/" + name).expect(200);
    assertThat(file.body()).isEqualTo(new String(Templates.resource("console/" + name), UTF_8));
    assertThat(file.headers())
        .containsEntry("Content-Type", type + "; charset=utf-8")
        .containsEntry("Cache-Control", "max-age=300");
  }

  private static Web.Answer discoveryOf(String issuer) {
    return new Web.Answer(
        200,
        """
        {"issuer": "%s",
         "authorization_endpoint": "https://login.test/oauth2/authorize",
         "token_endpoint": "https://login.test/oauth2/token",
         "end_session_endpoint": "https://login.test/logout"}"""
            .formatted(issuer));
  }
}
