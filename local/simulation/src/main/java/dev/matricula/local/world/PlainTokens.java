package dev.matricula.local.world;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.matricula.local.sandbox.Issuer;
import dev.matricula.local.web.Site;
import dev.matricula.shared.auth.Caller;
import dev.matricula.shared.auth.Identity;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.platform.Web;
import java.util.List;
import java.util.Map;

/** Tokens that are their own claims. Signing thousands would only slow a world down. */
public final class PlainTokens implements Site, Identity {
  @Override
  public Reply answer(Web.Call call) {
    return Reply.ok(Map.of("token", requireNonNull(call.body())));
  }

  @Override
  public Caller verify(String token) {
    Issuer.TokenRequest claims = Json.read(token, Issuer.TokenRequest.class);
    return new Caller(
        claims.sub(),
        claims.email() == null ? null : new EmailAddress(claims.email()),
        requireNonNullElse(claims.emailVerified(), true),
        claims.name(),
        claims.locale(),
        requireNonNullElse(claims.roles(), List.of()));
  }
}
