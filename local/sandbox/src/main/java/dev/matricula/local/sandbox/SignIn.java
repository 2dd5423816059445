package dev.matricula.local.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.util.Base64URL;
import com.nimbusds.jwt.SignedJWT;
import dev.matricula.local.web.Site;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Templates;
import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.platform.Web;
import java.net.URLEncoder;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.text.ParseException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** The authorization-code flow with PKCE. Its page asks who you would like to be. */
final class SignIn {
  private static final String LOOPBACK =
      "http://(127\\.0\\.0\\.1|localhost|\\[::1])(:\\d+)?/[^#\\s]*";

  private record Grant(String redirectUri, String challenge, String idToken) {}

  private final Map<String, Grant> grants = new ConcurrentHashMap<>();
  private final Set<String> signedOut = ConcurrentHashMap.newKeySet();
  private final Issuer issuer;

  SignIn(Issuer issuer) {
    this.issuer = issuer;
  }

  Reply page(Web.Call call) {
    order(call);
    return Reply.page(200, Templates.render("sandbox/sign-in.html", Map.of()));
  }

  /** The address is the subject too, so that whoever signs in again is the same person. */
  Reply authorize(Web.Call call) {
    Map<String, String> order = order(call);
    Map<String, String> form = Site.fields(call.body());
    String email =
        Refusal.naming("email", () -> new EmailAddress(form.getOrDefault("email", ""))).value();
    List<String> roles = form.containsKey("staff") ? List.of("staff") : List.of();
    Issuer.TokenRequest asked =
        new Issuer.TokenRequest(email, email, form.get("name"), null, roles, null, null, null);
    String token = issuer.token(asked, order.get("nonce"));
    String back = required(order, "redirect_uri");
    String code = UUID.randomUUID().toString();
    grants.put(code, new Grant(back, required(order, "code_challenge"), token));
    String query =
        "code=" + code + "&state=" + URLEncoder.encode(order.getOrDefault("state", ""), UTF_8);
    return Reply.empty(303).with("Location", back + (back.contains("?") ? "&" : "?") + query);
  }

  /** A code is good for one try. */
  Reply redeem(Web.Call call) {
    Map<String, String> form = Site.fields(call.body());
    Grant grant = grants.remove(form.getOrDefault("code", ""));
    if (grant == null
        || !"authorization_code".equals(form.get("grant_type"))
        || !Issuer.AUDIENCE.equals(form.get("client_id"))
        || !grant.redirectUri().equals(form.get("redirect_uri"))
        || !grant.challenge().equals(challenge(form.getOrDefault("code_verifier", "")))) {
      return Reply.json(400, Map.of("error", "invalid_grant"));
    }
    String token = grant.idToken();
    return Reply.ok(Map.of("token_type", "Bearer", "id_token", token, "access_token", token));
  }

  /** There is no session to end here, so it notes whose it would have been. */
  Reply signOut(Web.Call call) {
    Map<String, String> order = Site.fields(call.uri().getRawQuery());
    String back = localAddress(order, "post_logout_redirect_uri");
    try {
      signedOut.add(
          SignedJWT.parse(required(order, "id_token_hint")).getJWTClaimsSet().getSubject());
    } catch (ParseException e) {
      throw Refusal.invalid("id_token_hint", "must be an ID token");
    }
    return Reply.empty(303).with("Location", back);
  }

  Reply signOuts() {
    return Reply.ok(Map.of("subjects", signedOut));
  }

  private static Map<String, String> order(Web.Call call) {
    Map<String, String> order = Site.fields(call.uri().getRawQuery());
    Map.of("response_type", "code", "client_id", Issuer.AUDIENCE, "code_challenge_method", "S256")
        .forEach(
            (name, value) -> {
              if (!value.equals(order.get(name))) {
                throw Refusal.invalid(name, "must be " + value);
              }
            });
    required(order, "code_challenge");
    localAddress(order, "redirect_uri");
    return order;
  }

  private static String localAddress(Map<String, String> fields, String name) {
    String back = required(fields, name);
    if (!back.matches(LOOPBACK)) {
      throw Refusal.invalid(name, "must be on this machine");
    }
    return back;
  }

  private static String required(Map<String, String> fields, String name) {
    return Optional.ofNullable(fields.get(name))
        .orElseThrow(() -> Refusal.invalid(name, "is required"));
  }

  private static String challenge(String verifier) {
    try {
      return Base64URL.encode(MessageDigest.getInstance("SHA-256").digest(verifier.getBytes(UTF_8)))
          .toString();
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
