package dev.matricula.console;

import dev.matricula.shared.http.HttpFunction;
import dev.matricula.shared.http.Permission;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Route;
import dev.matricula.shared.http.Templates;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Rules;
import dev.matricula.shared.platform.AwsPlatform;
import dev.matricula.shared.platform.Platform;
import java.util.List;
import java.util.Map;

/** Serves the console's page with its settings, and its files from the class path. */
public final class Console extends HttpFunction {
  private static final Map<String, String> TYPES =
      Map.of("js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

  public Console() {
    this(new AwsPlatform());
  }

  public Console(Platform platform) {
    super(platform, routes(new ConsolePage(platform)));
  }

  private static List<Route> routes(ConsolePage page) {
    return List.of(
        Route.stepwise(
            "GET", "/console", Permission.PUBLIC, (transactions, request) -> page.render(request)),
        Route.stepwise(
            "GET",
            "/console/{file}",
            Permission.PUBLIC,
            (transactions, request) -> file(request.path("file"))));
  }

  private static Reply file(String name) {
    String type = TYPES.get(name.substring(name.lastIndexOf('.') + 1));
    if (type == null
        || !Rules.isId(name)
        || Console.class.getResource("/console/" + name) == null) {
      throw Refusal.notFound("file");
    }
    return Reply.text(200, type + "; charset=utf-8", Templates.text("console/" + name))
        .with("Cache-Control", "max-age=300");
  }
}
