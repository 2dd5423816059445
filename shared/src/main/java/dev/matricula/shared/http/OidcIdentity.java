package dev.matricula.shared.http;

import static java.util.Objects.requireNonNull;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.jwk.source.RateLimitReachedException;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.DefaultJOSEObjectTypeVerifier;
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
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.value.EmailAddress;
import dev.matricula.shared.value.Refusal;
import dev.matricula.shared.value.Rules;
import dev.matricula.shared.value.Student;
import dev.matricula.shared.value.Unavailable;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Verifies JWTs with the keys that the issuer publishes through OpenID discovery. */
final class OidcIdentity implements Identity {
  private static final int TIMEOUT_MILLIS = 3000;
  private static final int SIZE_LIMIT = 200_000;

  /** What the template sets for its own Cognito pool, where every client is the school's. */
  private static final String ANY_CLIENT = "any-client-of-the-issuer";

  private record Discovery(String jwksUri) {}

  private final DefaultJWTProcessor<SecurityContext> processor = new DefaultJWTProcessor<>();
  private final String rolesClaim;

  OidcIdentity(Platform platform) {
    this(platform, new DefaultResourceRetriever(TIMEOUT_MILLIS, TIMEOUT_MILLIS, SIZE_LIMIT));
  }

  OidcIdentity(Platform platform, ResourceRetriever web) {
    String issuer = platform.setting("ISSUER");
    this.rolesClaim = platform.setting("ROLES_CLAIM");
    Set<JWSAlgorithm> asymmetric = new HashSet<>(JWSAlgorithm.Family.RSA);
    asymmetric.addAll(JWSAlgorithm.Family.EC);
    processor.setJWSTypeVerifier(
        new DefaultJOSEObjectTypeVerifier<>(
            JOSEObjectType.JWT, new JOSEObjectType("at+jwt"), null));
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
      URL keys =
          URI.create(
                  Json.read(web.retrieveResource(discovery).getContent(), Discovery.class)
                      .jwksUri())
              .toURL();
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
      return caller(processor.process(SignedJWT.parse(token), null));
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

  private Caller caller(JWTClaimsSet claims) throws ParseException {
    Rules.text("sub", claims.getSubject(), 255);
    List<String> roles = new ArrayList<>(words(claim(claims)));
    // Cognito writes a scope as resource-server/scope; ours is named after the product.
    words(claims.getClaim("scope"))
        .forEach(scope -> roles.add(scope.replaceFirst("^matricula/", "")));
    String name = claims.getStringClaim("name");
    String locale = claims.getStringClaim("locale");
    return new Caller(
        requireNonNull(claims.getSubject()),
        address(claims.getStringClaim("email")),
        "true".equals(String.valueOf(claims.getClaim("email_verified"))),
        name == null || name.isBlank() ? null : name,
        locale != null && Student.isLocale(locale) ? locale : null,
        roles);
  }

  /** By its whole name, or as a path such as Keycloak's {@code realm_access.roles}. */
  private @Nullable Object claim(JWTClaimsSet claims) {
    Object value = claims.getClaims();
    for (String step :
        claims.getClaim(rolesClaim) != null
            ? List.of(rolesClaim)
            : List.of(rolesClaim.split("\\."))) {
      value = value instanceof Map<?, ?> object ? object.get(step) : null;
    }
    return value;
  }

  private static List<String> words(@Nullable Object claim) {
    if (claim instanceof List<?> list) {
      return list.stream().map(String::valueOf).toList();
    }
    return claim instanceof String text ? List.of(text.split(" ")) : List.of();
  }

  private static @Nullable EmailAddress address(@Nullable String claim) {
    try {
      return claim == null ? null : new EmailAddress(claim);
    } catch (Refusal undeliverable) {
      return null;
    }
  }
}
