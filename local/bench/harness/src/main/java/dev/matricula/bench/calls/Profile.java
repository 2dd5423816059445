package dev.matricula.bench.calls;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.matricula.bench.model.Campus;
import dev.matricula.bench.model.Meter;
import dev.matricula.bench.model.Tap;
import dev.matricula.bench.model.Usage;
import dev.matricula.local.world.Wiring;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.queue.Delivery;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;


/** The dearest invocation of each route, message and command on a tour of one cohort. */
record Profile(
    Map<String, Usage> routes, Map<String, Usage> messages, Map<String, Usage> commands) {
  static final String ENROLL = "POST /cohorts/{id}/enrollments";

  static Profile at(int enrollments) {
    Profile profile = new Profile(new TreeMap<>(), new TreeMap<>(), new TreeMap<>());
    Tour tour = new Tour(Campus.open());
    tour.seat(enrollments);
    Tap.install(tour.campus().world(), Tap.Setup.counting(profile::note));
    tour.run(enrollments);
    return profile;
  }

  Map<String, Usage> all() {
    Map<String, Usage> all = new LinkedHashMap<>(routes);
    all.putAll(messages);
    all.putAll(commands);
    return all;
  }

  /** The template's routes and consumers that the tour did not reach. */
  List<String> missed() {
    return Stream.concat(
            Wiring.TEMPLATE.endpoints().stream()
                .filter(each -> !each.method().equals("OPTIONS"))
                .map(each -> each.method() + " " + each.resource()),
            Wiring.TEMPLATE.queues().values().stream()
                .map(queue -> queue.function() + ":")
                .distinct())
        .filter(
            name ->
                !routes.containsKey(name)
                    && messages.keySet().stream().noneMatch(each -> each.startsWith(name)))
        .toList();
  }

  private void note(Tap.Reading reading) {
    JsonObject input = JsonParser.parseString(reading.input()).getAsJsonObject();
    if (input.has("resource")) {
      String format =
          input.getAsJsonObject("queryStringParameters").has("format") ? " (export)" : "";
      keep(
          routes,
          input.get("httpMethod").getAsString()
              + " "
              + input.get("resource").getAsString()
              + format,
          reading);
    } else if (input.has("command")) {
      keep(commands, reading.function() + ": " + input.get("command").getAsString(), reading);
    } else if (reading.usage().of(Meter.MESSAGES) == 0) {
      keep(commands, reading.function() + ": one transaction's events", reading);
    } else if (reading.function().equals("Admission")) {
      // Whichever wake-up comes first does the work, whatever its type.
      keep(messages, "Admission: any wake-up", reading);
    } else {
      keep(
          messages,
          reading.function() + ": " + type(Delivery.batch(reading.input()).get(0)),
          reading);
    }
  }

  private static String type(Delivery delivery) {
    try {
      return delivery.event().type();
    } catch (Refusal unreadable) {
      return "(unreadable)";
    }
  }

  private static void keep(Map<String, Usage> dearest, String name, Tap.Reading reading) {
    dearest.merge(name, reading.usage(), Usage::raiseTo);
  }
}
