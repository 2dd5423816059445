package dev.matricula.console;

import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Rules;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.platform.Web;
import java.net.URI;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * From the issuer's discovery document. The function reads it, and not the browser, because the
 * page's policy must name the token endpoint, which Cognito keeps on another origin than the
 * issuer.
 */
record SignInEndpoints(
    String issuer,
    String authorizationEndpoint,
    String tokenEndpoint,
    @Nullable String endSessionEndpoint) {
  SignInEndpoints {
    Rules.link("authorization_endpoint", authorizationEndpoint);
    Rules.link("token_endpoint", tokenEndpoint);
    Rules.link("end_session_endpoint", endSessionEndpoint);
  }

  static SignInEndpoints discover(Web web, String issuer) {
    URI document = URI.create(issuer.replaceFirst("/$", "") + "/.well-known/openid-configuration");
    try {
      Web.Answer answer = web.send(new Web.Call("issuer", "GET", document, Map.of(), null));
      SignInEndpoints endpoints = Json.read(answer.body(), SignInEndpoints.class);
      if (!issuer.equals(endpoints.issuer())) {
        throw Refusal.invalid("issuer", "must be " + issuer);
      }
      return endpoints;
    } catch (Refusal unusable) {
      throw new Unavailable(
          "The issuer's discovery document cannot be used: " + unusable.getMessage(), unusable);
    }
  }

  String tokenOrigin() {
    URI endpoint = URI.create(tokenEndpoint);
    return endpoint.getScheme() + "://" + endpoint.getRawAuthority();
  }
}
