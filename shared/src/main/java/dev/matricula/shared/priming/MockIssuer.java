package dev.matricula.shared.priming;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.platform.Platform;
import java.net.HttpURLConnection;
import java.net.URL;
import java.util.List;
import java.util.Map;

/** An issuer in memory, whose key is made for one priming and trusted by nothing else. */
final class MockIssuer extends DefaultResourceRetriever {
  private static final String ISSUER = "https://issuer.invalid";
  static final Map<String, String> SETTINGS =
      Map.of("ISSUER", ISSUER, "AUDIENCE", Samples.ID, "ROLES_CLAIM", "roles");

  private final RSAKey key;

  MockIssuer() throws JOSEException {
    key = new RSAKeyGenerator(2048).keyID(Samples.ID).generate();
  }

  String token(Platform platform, List<String> roles) throws JOSEException {
    SignedJWT token =
        new SignedJWT(
            new JWSHeader.Builder(JWSAlgorithm.RS256).keyID(key.getKeyID()).build(),
            new JWTClaimsSet.Builder()
                .issuer(platform.setting("ISSUER"))
                .audience(Samples.ID)
                .subject(Samples.ID)
                .claim("exp", platform.now().getEpochSecond() + 600)
                .claim("email", "sample@example.com")
                .claim("email_verified", true)
                .claim("name", "Sample")
                .claim("roles", roles)
                .build());
    token.sign(new RSASSASigner(key));
    return token.serialize();
  }

  /** One document serves as both the discovery document and the key set. */
  @Override
  protected HttpURLConnection openHTTPConnection(URL url) {
    List<?> keys = List.of(key.toPublicJWK().toJSONObject());
    Map<String, ?> document = Map.of("issuer", ISSUER, "jwks_uri", url.toString(), "keys", keys);
    return new CannedConnection(url, Json.write(document));
  }
}
