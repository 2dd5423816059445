package dev.matricula.local.sandbox;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import dev.matricula.local.web.Site;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.platform.Web;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An OIDC issuer that gives anyone any token. */
public final class Issuer implements Site {
  public static final String AUDIENCE = "matricula-local";

  /** The last three let a test ask for a token that must be refused, or trusted less. */
  public record TokenRequest(
      String sub,
      @Nullable String email,
      @Nullable String name,
      @Nullable String locale,
      @Nullable List<String> roles,
      @Nullable Boolean emailVerified,
      @Nullable String audience,
      @Nullable Long expiresIn) {}

  private final String url;
  private final RSAKey key;
  private final SignIn signIn = new SignIn(this);

  public Issuer(String url) {
    this.url = url;
    try {
      this.key = new RSAKeyGenerator(2048).keyID("sandbox").generate();
    } catch (JOSEException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public Reply answer(Web.Call call) {
    return switch (Site.route(call)) {
      case "GET /.well-known/openid-configuration" ->
          Reply.ok(
              Map.ofEntries(
                  Map.entry("issuer", url),
                  Map.entry("jwks_uri", url + "/jwks"),
                  Map.entry("authorization_endpoint", url + "/authorize"),
                  Map.entry("token_endpoint", url + "/token"),
                  Map.entry("end_session_endpoint", url + "/logout"),
                  Map.entry("response_types_supported", List.of("code")),
                  Map.entry("subject_types_supported", List.of("public")),
                  Map.entry("id_token_signing_alg_values_supported", List.of("RS256")),
                  Map.entry("code_challenge_methods_supported", List.of("S256"))));
      case "GET /authorize" -> signIn.page(call);
      case "POST /authorize" -> signIn.authorize(call);
      case "POST /token" -> signIn.redeem(call).with("Access-Control-Allow-Origin", "*");
      case "GET /logout" -> signIn.signOut(call);
      case "GET /sign-outs" -> signIn.signOuts();
      case "GET /jwks" -> Reply.text(200, "application/json", new JWKSet(key).toString());
      case "POST /tokens" -> Reply.ok(Map.of("token", token(requireNonNull(call.body()))));
      default -> throw Refusal.notFound("route");
    };
  }

  /** Signs a {@link TokenRequest} that is written as JSON. */
  public String token(String json) {
    return token(Json.readRequest(json, TokenRequest.class), null);
  }

  String token(TokenRequest asked, @Nullable String nonce) {
    Instant now = Instant.now();
    JWTClaimsSet claims =
        new JWTClaimsSet.Builder()
            .issuer(url)
            .subject(asked.sub())
            .audience(requireNonNullElse(asked.audience(), AUDIENCE))
            .claim("exp", now.getEpochSecond() + requireNonNullElse(asked.expiresIn(), 86_400L))
            .claim("email", asked.email())
            .claim("email_verified", requireNonNullElse(asked.emailVerified(), true))
            .claim("name", asked.name())
            .claim("locale", asked.locale())
            .claim("roles", asked.roles())
            .claim("nonce", nonce)
            .issueTime(Date.from(now))
            .build();
    JWSHeader header = new JWSHeader.Builder(JWSAlgorithm.RS256).keyID(key.getKeyID()).build();
    SignedJWT token = new SignedJWT(header, claims);
    try {
      token.sign(new RSASSASigner(key));
    } catch (JOSEException e) {
      throw new IllegalStateException(e);
    }
    return token.serialize();
  }
}
