package dev.matricula.shared.auth;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.jwk.source.RateLimitReachedException;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.jose.util.ResourceRetriever;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.nimbusds.jwt.proc.BadJWTException;
import com.nimbusds.jwt.proc.DefaultJWTClaimsVerifier;
import com.nimbusds.jwt.proc.DefaultJWTProcessor;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.platform.Platform;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.text.ParseException;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Verifies JWTs with the keys that the issuer publishes through OpenID discovery. */
public final class OidcIdentity implements Identity {
  private static final int TIMEOUT_MILLIS = 3000;
  private static final int SIZE_LIMIT = 200_000;

  /** What the template sets for its own Cognito pool, where every client is the school's. */
  private static final String ANY_CLIENT = "any-client-of-the-issuer";

  private record Discovery(String issuer, String jwksUri) {}

  private final DefaultJWTProcessor<SecurityContext> processor = new DefaultJWTProcessor<>();
  private final TokenClaims meaning;

  public OidcIdentity(Platform platform) {
    this(platform, new DefaultResourceRetriever(TIMEOUT_MILLIS, TIMEOUT_MILLIS, SIZE_LIMIT));
  }

  public OidcIdentity(Platform platform, ResourceRetriever web) {
    String issuer = platform.setting("ISSUER");
    this.meaning =
        new TokenClaims(
            platform.setting("ROLES_CLAIM"),
            platform.option("TRUST_ADDRESSES").filter("true"::equals).isPresent());
    Set<JWSAlgorithm> asymmetric = new HashSet<>(JWSAlgorithm.Family.RSA);
    asymmetric.addAll(JWSAlgorithm.Family.EC);
    processor.setJWSTypeVerifier(
        (type, context) -> {
          if (type != null && !type.getType().matches("(?i)(application/)?(at\\+)?jwt")) {
            throw new BadJOSEException("JOSE header typ rejected");
          }
        });
    processor.setJWSKeySelector(new JWSVerificationKeySelector<>(asymmetric, keys(issuer, web)));
    Set<String> audiences =
        new HashSet<>(Arrays.asList(platform.setting("AUDIENCE").split("\\s*,\\s*")));
    DefaultJWTClaimsVerifier<SecurityContext> claims =
        new DefaultJWTClaimsVerifier<>(
            new JWTClaimsSet.Builder().issuer(issuer).build(), Set.of("sub", "exp"));
    claims.setMaxClockSkew(5);
    processor.setJWTClaimsSetVerifier(
        (given, context) -> {
          claims.verify(given, context);
          // Cognito's access tokens have no audience, and name the client instead.
          List<?> meantFor =
              given.getAudience().isEmpty()
                  ? Collections.singletonList(given.getClaim("client_id"))
                  : given.getAudience();
          if (!audiences.contains(ANY_CLIENT) && Collections.disjoint(audiences, meantFor)) {
            throw new BadJWTException("JWT audience rejected");
          }
        });
  }

  private static JWKSource<SecurityContext> keys(String issuer, ResourceRetriever web) {
    try {
      URL discovery =
          URI.create(issuer.replaceFirst("/$", "") + "/.well-known/openid-configuration").toURL();
      Discovery found = Json.read(web.retrieveResource(discovery).getContent(), Discovery.class);
      if (!found.issuer().equals(issuer)) {
        throw new Unavailable("The discovery document names another issuer");
      }
      URL keys = URI.create(found.jwksUri()).toURL();
      // No refresh in the background: Lambda freezes threads between requests.
      return JWKSourceBuilder.create(keys, web)
          .refreshAheadCache(false)
          .retrying(true)
          .outageTolerant(true)
          .build();
    } catch (IOException | Refusal e) {
      throw new Unavailable("The issuer's discovery document cannot be read", e);
    }
  }

  @Override
  public Caller verify(String token) {
    try {
      return meaning.caller(processor.process(SignedJWT.parse(token), null));
    } catch (RateLimitReachedException unknownKeyAgain) {
      throw rejected();
    } catch (KeySourceException e) {
      throw new Unavailable("The issuer's keys cannot be read", e);
    } catch (ParseException | BadJOSEException | JOSEException | RuntimeException e) {
      throw rejected();
    }
  }

  private static Refusal rejected() {
    return Refusal.unauthenticated(
        "invalid_token", "The token is malformed, forged, expired or meant for another audience.");
  }
}
