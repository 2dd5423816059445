package dev.matricula.local.simulation;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.local.audit.Snapshot;
import dev.matricula.local.simulation.oracle.Call;
import dev.matricula.local.simulation.oracle.Oracle;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.Site;
import dev.matricula.local.world.ApiGateway;
import dev.matricula.local.world.World;
import dev.matricula.reporting.operations.DeadLetter;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.platform.Web;
import java.util.HashMap;
import java.util.Map;

/** Tells the oracle of each request to the API, under an id that its events will carry. */
final class ObservedSite implements Site {
  private final World world;
  private final Snapshot state;
  private final Oracle oracle;
  private int calls;

  ObservedSite(World world, Snapshot state, Oracle oracle) {
    this.world = world;
    this.state = state;
    this.oracle = oracle;
  }

  @Override
  public Reply answer(Web.Call call) {
    if (!call.uri().toString().startsWith(World.API)) {
      return world.answer(call);
    }
    String id = "call-" + ++calls;
    String bearer = Site.header(call.headers(), "Authorization").orElse("Bearer {}");
    String token = bearer.substring("Bearer ".length());
    String body = requireNonNullElse(call.body(), "");
    String route = ApiGateway.routeOf(call);
    oracle.asked(id, new Call(route, call.uri(), body, token, world.now(), isCalm()));
    Map<String, String> headers = new HashMap<>(call.headers());
    headers.put("X-Correlation-Id", id);
    Reply reply =
        world.answer(new Web.Call(call.service(), call.method(), call.uri(), headers, call.body()));
    world.note(
        () -> "==> " + Site.route(call) + " " + body.replace('\n', ' ') + " got " + reply.status());
    oracle.answered(id, new Response(reply), world.now());
    return reply;
  }

  /** Every context has heard all that has happened. */
  boolean isCalm() {
    return world.messaging().isIdle()
        && world.store().scan("OutboxTable", null, 1).isEmpty()
        && state.all(DeadLetter.KIND).isEmpty();
  }
}
