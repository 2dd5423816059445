package dev.matricula.bench.coldstart;

import dev.matricula.bench.model.Campus;
import dev.matricula.bench.model.Journey;
import dev.matricula.bench.model.Tap;
import dev.matricula.local.sandbox.GatewayStandIn;
import dev.matricula.local.sandbox.StandIn;
import dev.matricula.local.stack.Stack;
import dev.matricula.local.stack.Tables;
import dev.matricula.local.web.CannotRun;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.School;
import dev.matricula.local.web.Site;
import dev.matricula.local.world.ApiGateway;
import dev.matricula.local.world.World;
import dev.matricula.payments.domain.Payment;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.store.Write;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;


/** Real inputs for every function, and the state that they need, on a stack that stands still. */
final class Workload {
  private static final int SEATS = 1000;
  private static final int ROSTER_ROWS = 2000;
  private static final String COHORT = "/cohorts/" + Campus.COHORT;

  private final Stack stack;
  private final Map<String, List<String>> recorded = new HashMap<>();
  private final List<String> graduate;
  private int students;

  /**
   * In a world, one student graduates and one withdraws; its tables, and what its consumers heard,
   * are copied.
   */
  Workload(Stack stack) {
    this.stack = stack;
    Campus campus = Campus.open();
    campus.addWebhookEndpoint();
    Tap.install(
        campus.world(),
        Tap.Setup.counting(
            reading ->
                recorded
                    .computeIfAbsent(reading.function(), unused -> new ArrayList<>())
                    .add(reading.input())));
    campus.play(() -> campus.school().createCohort(Campus.COHORT, SEATS, Map.of()));
    graduate = new Journey(campus, "ada").graduate();
    String withdrawn = new Journey(campus, "bea").enroll();
    campus.play(() -> campus.school().staff().post(withdrawn + "/cancel").expect(200));
    campus.play(() -> campus.world().messaging().send("LearningDeadQueue", "poison"));
    campus.play(campus.world()::sweep);
    Tables tables = stack.tables();
    tables
        .names()
        .forEach(
            (id, table) ->
                campus
                    .world()
                    .tables()
                    .items(id)
                    .forEach(
                        item ->
                            tables
                                .store()
                                .commit(
                                    List.of(
                                        new Write(Write.Action.PUT, table, item.key(), 0, item)))));
  }

  /** A fresh request of the kind that this function serves most. */
  String request(String function) {
    School school = stack.school();
    Client ada = school.student("ada");
    return switch (function) {
      case "EnrollmentApi" ->
          event(
              school.student("student-" + ++students).with("Idempotency-Key", "first"),
              "POST",
              COHORT + "/enrollments",
              "{}");
      case "ErasureApi" ->
          event(
              school.staff(),
              "POST",
              "/students/erase",
              Json.write(Map.of("email", School.addressOf("nobody"))));
      case "PaymentsApi" -> event(ada, "GET", graduate.get(0) + "/invoice", null);
      case "PaymentsWebhooks" -> webhook(school.anyone());
      case "LearningApi" -> event(ada, "GET", graduate.get(0) + "/access", null);
      case "CertificationApi" -> event(ada, "GET", graduate.get(0) + "/certificate", null);
      case "CertificatePdf" -> event(school.anyone(), "GET", graduate.get(1) + "/pdf", null);
      case "ReportingApi" -> event(school.staff(), "GET", COHORT + "/report", null);
      case "Console" -> event(school.anyone(), "GET", "/console", null);
      default -> throw new CannotRun("the benchmark has no request for " + function + ".");
    };
  }

  /** What else a function is given before its memory is read. */
  List<String> more(String function) {
    if (function.equals("EnrollmentApi")) {
      String roster =
          IntStream.range(0, ROSTER_ROWS)
              .mapToObj(row -> "row-" + row + "@example.com,Student " + row)
              .collect(Collectors.joining("\n", "email,name\n", "\n"));
      return List.of(
          event(stack.school().staff(), "POST", COHORT + "/roster?dry_run=true", roster));
    }
    return recorded.getOrDefault(function, List.of()).stream()
        .filter(input -> !input.contains("\"httpMethod\""))
        .toList();
  }

  private String webhook(Client provider) {
    GatewayStandIn gateway = stack.sandbox().gateway();
    StandIn.Notice notice =
        gateway
            .notices(
                gateway
                    .bank()
                    .charge("enr_" + ++students, School.PRICE, Payment.Status.SUCCEEDED)
                    .id())
            .get(0);
    return event(
        new Client(provider.site(), provider.baseUrl(), notice.headers()),
        "POST",
        "/webhooks/gateway",
        notice.body());
  }

  private static String event(Client caller, String method, String path, @Nullable String body) {
    List<String> events = new ArrayList<>();
    ApiGateway.route(
        Site.call(method, World.API + path, caller.headers(), body),
        (function, input) -> {
          events.add(input);
          return Optional.empty();
        });
    return events.get(0);
  }
}
