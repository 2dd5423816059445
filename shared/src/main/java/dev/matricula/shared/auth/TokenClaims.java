package dev.matricula.shared.auth;

import static java.util.Objects.requireNonNull;

import com.nimbusds.jwt.JWTClaimsSet;
import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Rules;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the claims of a verified token say of its bearer. Issuers differ in how they say it. */
record TokenClaims(String rolesClaim, boolean trustsEveryAddress) {
  Caller caller(JWTClaimsSet claims) throws ParseException {
    Rules.text("sub", claims.getSubject(), 255);
    List<String> roles = new ArrayList<>(words(roles(claims)));
    // Cognito writes a scope as resource-server/scope; ours is named after the product. Okta calls
    // the claim scp.
    if (isMachine(claims)
        && !Collections.disjoint(
            words(claims.getClaim(claims.getClaim("scp") == null ? "scope" : "scp")),
            List.of("lms", "matricula/lms"))) {
      roles.add("lms");
    }
    String name = claims.getStringClaim("name");
    String locale = claims.getStringClaim("locale");
    return new Caller(
        requireNonNull(claims.getSubject()),
        address(claims.getStringClaim("email")),
        isVerified(claims),
        name == null || name.isBlank() ? null : name,
        locale != null && Rules.isLocale(locale) ? locale : null,
        roles);
  }

  /**
   * Some issuers give a person any scope that they ask for, so a scope counts only for a client
   * that has signed in as itself. Auth0, Entra and Keycloak each mark that in their way; others
   * make the client the subject.
   */
  private static boolean isMachine(JWTClaimsSet claims) {
    String subject = String.valueOf(claims.getSubject());
    return subject.endsWith("@clients")
        || "app".equals(claims.getClaim("idtyp"))
        || (claims.getClaim("client_id") != null
            && String.valueOf(claims.getClaim("preferred_username"))
                .equals("service-account-" + claims.getClaim("client_id")))
        || Stream.of("client_id", "cid").map(claims::getClaim).anyMatch(subject::equals);
  }

  /** Entra has a flag of its own. */
  private boolean isVerified(JWTClaimsSet claims) {
    return Stream.of("email_verified", "xms_edov")
        .flatMap(name -> Stream.ofNullable(claims.getClaim(name)))
        .findFirst()
        .map(flag -> flag.toString().matches("(?i)true|1"))
        .orElse(trustsEveryAddress);
  }

  /** By its whole name, or as a path such as Keycloak's {@code realm_access.roles}. */
  private @Nullable Object roles(JWTClaimsSet claims) {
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
