package dev.matricula.local.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Site;
import dev.matricula.shared.kernel.Refusal;
import java.net.URI;
import java.net.URL;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The sandbox must be as strict as a real issuer, or the console's sign-in would prove nothing. */
class SignInTest {
  // The example of RFC 7636, appendix B.
  private static final String VERIFIER = "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk";
  private static final String CHALLENGE = "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM";
  private static final String CLIENT =
      "client_id=" + Issuer.AUDIENCE + "&redirect_uri=http://127.0.0.1:1/console";
  private static final String ORDER =
      "/authorize?response_type=code&code_challenge_method=S256&state=s1&nonce=n1&code_challenge="
          + CHALLENGE
          + "&"
          + CLIENT;
  private static final String URL = "https://sandbox.test";
  private static final Client ISSUER = new Client(new Issuer(URL), URL, Map.of());

  @Test
  void aCodeGivesOneTokenForWhoeverWasPicked() throws java.text.ParseException {
    String redemption = redemption();
    JWTClaimsSet claims =
        SignedJWT.parse(ISSUER.post("/token", redemption).expect(200).text("id_token"))
            .getJWTClaimsSet();
    assertThat(claims.getClaims())
        .containsEntry("email", "ann@example.com")
        .containsEntry("name", "Ann")
        .containsEntry("nonce", "n1")
        .containsEntry("roles", List.of("staff"));
    ISSUER.post("/token", redemption).expect(400);
  }

  @ParameterizedTest
  @ValueSource(strings = {"code", "code_verifier", "client_id", "redirect_uri", "grant_type"})
  void aRedemptionWithOneWrongFieldIsRefused(String field) {
    assertThat(
            ISSUER
                .post("/token", redemption().replace(field + "=", field + "=x"))
                .expect(400)
                .text("error"))
        .isEqualTo("invalid_grant");
  }

  @ParameterizedTest
  @CsvSource({
    "S256, plain, code_challenge_method",
    "code_challenge=, other=, code_challenge",
    "127.0.0.1:1, 127.0.0.1.test, redirect_uri"
  })
  void anOrderWithoutPkceOrForAnotherMachineIsRefused(String good, String bad, String field) {
    assertThatThrownBy(() -> ISSUER.get(ORDER.replace(good, bad)))
        .isInstanceOf(Refusal.class)
        .hasMessageStartingWith(field + " ");
  }

  private static String redemption() {
    URI back =
        URI.create(
            ISSUER
                .post(ORDER, "name=Ann&email=Ann@example.com&staff=on")
                .expect(303)
                .header("Location"));
    Map<String, String> answer = Site.fields(back.getRawQuery());
    assertThat(answer).containsEntry("state", "s1");
    return "grant_type=authorization_code&code="
        + answer.get("code")
        + "&code_verifier="
        + VERIFIER
        + "&"
        + CLIENT;
  }
}
