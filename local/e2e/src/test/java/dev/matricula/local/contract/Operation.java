package dev.matricula.local.contract;

import static java.util.Objects.requireNonNullElse;

import com.google.gson.JsonObject;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.Site;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.platform.Web;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One method on one path of openapi.yaml, or one of its webhooks. */
public record Operation(String method, String path, JsonObject node) {
  public String name() {
    return method + " " + path;
  }

  /** What is wrong with an exchange. A request that was accepted must fit the spec as well. */
  public List<String> faults(Web.Call call, Reply reply) {
    JsonObject response = node.getAsJsonObject("responses").getAsJsonObject("" + reply.status());
    List<String> faults = new ArrayList<>();
    if (response == null) {
      faults.add("the status is not documented");
    } else {
      faults.addAll(replyFaults(OpenApi.resolve(response), reply));
    }
    if (reply.status() < 400 && call.body() != null) {
      faults.addAll(requestFaults(call.body()));
    }
    return faults.stream().map(fault -> name() + " " + reply.status() + ": " + fault).toList();
  }

  public List<String> requestFaults(String body) {
    return Optional.ofNullable(node.getAsJsonObject("requestBody"))
        .map(request -> request.getAsJsonObject("content").getAsJsonObject("application/json"))
        .filter(json -> !body.isEmpty())
        .map(json -> Schemas.faults(json.get("schema"), body))
        .orElse(List.of());
  }

  public String access() {
    return node.get("x-access").getAsString();
  }

  /** The names of its parameters in that place, such as "query". */
  Set<String> parameters(String place) {
    return Stream.ofNullable(node.getAsJsonArray("parameters"))
        .flatMap(all -> all.asList().stream())
        .map(each -> OpenApi.resolve(each.getAsJsonObject()))
        .filter(each -> each.get("in").getAsString().equals(place))
        .map(each -> each.get("name").getAsString())
        .collect(Collectors.toSet());
  }

  boolean serves(String callMethod, String callPath) {
    return method.equals(callMethod) && callPath.matches(path.replaceAll("\\{\\w+}", "[^/]+"));
  }

  private List<String> replyFaults(JsonObject response, Reply reply) {
    List<String> faults = new ArrayList<>();
    members(response, "headers").keySet().stream()
        .filter(header -> Site.header(reply.headers(), header).isEmpty())
        .forEach(header -> faults.add("the header " + header + " is missing"));
    JsonObject content = members(response, "content");
    String type = Site.header(reply.headers(), "Content-Type").orElse("").replaceFirst(";.*", "");
    if (content.isEmpty() ? !reply.body().isEmpty() : !content.has(type)) {
      faults.add("a body of the type " + type + " is not documented");
    } else if (content.has(type) && type.endsWith("json")) {
      faults.addAll(Schemas.faults(content.getAsJsonObject(type).get("schema"), reply.body()));
      String code = new Response(reply).text("code");
      if (reply.status() == 409 && !String.valueOf(node.get("description")).contains(code)) {
        faults.add("the refusal " + code + " is not documented");
      }
    }
    return faults;
  }

  private static JsonObject members(JsonObject parent, String name) {
    return requireNonNullElse(parent.getAsJsonObject(name), new JsonObject());
  }
}
