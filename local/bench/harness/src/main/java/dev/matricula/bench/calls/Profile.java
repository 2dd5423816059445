package dev.matricula.bench.calls;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.matricula.bench.model.Meter;
import dev.matricula.bench.model.MeteredFunction;
import dev.matricula.bench.model.Usage;
import dev.matricula.bench.model.WorldDriver;
import dev.matricula.local.world.Wiring;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.queue.Delivery;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The dearest invocation of each route, message and command, in one cohort. */
record Profile(
    Map<String, Usage> routes, Map<String, Usage> messages, Map<String, Usage> commands) {
  static final String ENROLL = "POST /cohorts/{id}/enrollments";

  static Profile at(int enrollments) {
    Profile profile = new Profile(new TreeMap<>(), new TreeMap<>(), new TreeMap<>());
    EveryRoute calls = new EveryRoute(WorldDriver.open(), enrollments);
    calls.setUp();
    MeteredFunction.install(calls.driver().world(), profile::note);
    calls.run();
    return profile;
  }

  Map<String, Usage> all() {
    Map<String, Usage> all = new LinkedHashMap<>(routes);
    all.putAll(messages);
    all.putAll(commands);
    return all;
  }

  /** The template's routes and consumers that were not reached. */
  List<String> missed() {
    Set<String> missed = new LinkedHashSet<>();
    for (Wiring.Endpoint endpoint : Wiring.TEMPLATE.endpoints()) {
      missed.add(endpoint.method() + " " + endpoint.resource());
    }
    Wiring.TEMPLATE.queues().values().forEach(queue -> missed.add(queue.function() + ":"));
    missed.removeIf(name -> name.startsWith("OPTIONS ") || routes.containsKey(name));
    messages.keySet().forEach(message -> missed.removeIf(message::startsWith));
    return List.copyOf(missed);
  }

  private void note(MeteredFunction.Invocation invocation) {
    JsonObject input = JsonParser.parseString(invocation.input()).getAsJsonObject();
    String function = invocation.function();
    Usage usage = invocation.usage();
    if (input.has("resource")) {
      String route =
          input.get("httpMethod").getAsString() + " " + input.get("resource").getAsString();
      boolean export = input.getAsJsonObject("queryStringParameters").has("format");
      routes.merge(export ? route + " (export)" : route, usage, Usage::raiseTo);
    } else if (input.has("command")) {
      commands.merge(function + ": " + input.get("command").getAsString(), usage, Usage::raiseTo);
    } else if (usage.of(Meter.MESSAGES) == 0) {
      commands.merge(function + ": one transaction's events", usage, Usage::raiseTo);
    } else {
      // In admission, whichever wake-up comes first does the work, whatever its type.
      String type = function.equals("Admission") ? "any wake-up" : type(invocation.input());
      messages.merge(function + ": " + type, usage, Usage::raiseTo);
    }
  }

  private static String type(String batch) {
    try {
      return Delivery.batch(batch).get(0).event().type();
    } catch (Refusal unreadable) {
      return "(unreadable)";
    }
  }
}
