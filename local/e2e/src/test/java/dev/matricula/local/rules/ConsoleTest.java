package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.world.World;
import dev.matricula.shared.http.Reply;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the console's function serves, with an issuer that is laid out as Cognito is. */
class ConsoleTest {
  private final World world = new World(1);
  private final Client anyone = new Client(world::answer, World.API, Map.of());
  private Reply discovery = discoveryOf("https://issuer.test/pool");

  @BeforeEach
  void setUpTheIssuer() {
    world
        .parameters()
        .putAll(
            Map.of(
                "ISSUER",
                "https://issuer.test/pool",
                "CLIENT_ID",
                "client-1",
                "SchoolName",
                "\"A\" <School>"));
    world
        .hosts()
        .put(
            "issuer.test",
            call ->
                call.uri().getPath().equals("/pool/.well-known/openid-configuration")
                    ? discovery
                    : Reply.empty(404));
  }

  @Test
  void thePolicyAllowsTheTokenEndpointsOriginAndNothingInline() {
    Response page = anyone.get("/console").expect(200);
    assertThat(page.header("Content-Security-Policy"))
        .contains(
            "default-src 'none';", "script-src 'self';", "connect-src 'self' https://login.test;")
        .doesNotContain("unsafe", "*");
    assertThat(page.body())
        .contains("client-1", "&quot;A&quot; &lt;School&gt;")
        .doesNotContain("<School>");
  }

  @Test
  void thePageWaitsForAnIssuerThatIsDownAndThenRemembersIt() {
    Reply working = discovery;
    discovery = Reply.text(502, "text/html", "<h1>Bad gateway</h1>");
    anyone.get("/console").expect(503);
    discovery = working;
    anyone.get("/console").expect(200);
    discovery = Reply.empty(500);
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
  @ValueSource(strings = {"index.html", "types.d.ts", "missing.js", "..%2Fmain.js", "js"})
  void onlyScriptsStylesAndIconsAreFiles(String name) {
    anyone.get("/console/" + name).expect(404);
  }

  private static Reply discoveryOf(String issuer) {
    return Reply.ok(
        Map.of(
            "issuer",
            issuer,
            "authorization_endpoint",
            "https://login.test/oauth2/authorize",
            "token_endpoint",
            "https://login.test/oauth2/token"));
  }
}
