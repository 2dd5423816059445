package dev.matricula.local.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.matricula.local.contract.OpenApi;
import dev.matricula.local.contract.Operation;
import dev.matricula.local.stack.Addresses;
import dev.matricula.local.stack.Ports;
import dev.matricula.local.stack.PythonTools;
import dev.matricula.local.stack.Stack;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.School;
import dev.matricula.shared.http.Templates;
import dev.matricula.shared.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Schemathesis against a stack of its own, since what it leaves behind would upset other tests. */
@EnabledIfSystemProperty(
    named = "schemathesis",
    matches = "true",
    disabledReason = "It takes minutes. Ask for it with -Dschemathesis.")
class SchemathesisIT {
  private static final Path REPORTS = Path.of("local/e2e/target/schemathesis").toAbsolutePath();

  /**
   * Real values for a path parameter of the operations whose names match. The first that matches
   * counts.
   */
  record Target(
      String name, String operations, String parameter, String values, List<Fixed> fixed) {
    static Target of(String name, String operations, String parameter, String... paths) {
      return new Target(
          name,
          operations,
          parameter,
          Json.write(Stream.of(paths).map(School::idOf).toList()),
          List.of());
    }

    Target with(String other, String value) {
      return new Target(name, operations, parameter, values, List.of(new Fixed(other, value)));
    }
  }

  /** The one value of a path's second parameter. */
  record Fixed(String other, String value) {}

  @ParameterizedTest
  @CsvSource({"student, public|signature|own", "staff, .*"})
  void findsNoServerErrorAndNoReplyOutsideTheSpec(String role, String mayCall) throws Exception {
    try (Stack stack = Stack.start(Ports.free(), Map.of())) {

      Path config =
          Files.writeString(
              Files.createDirectories(REPORTS).resolve(role + ".toml"),
              Templates.render(
                  "schemathesis.toml",
                  Map.of(
                      "token",
                          stack
                              .school()
                              .token(
                                  Map.of(
                                      "sub",
                                      "fuzzer",
                                      "email",
                                      School.addressOf("fuzzer"),
                                      "roles",
                                      List.of(role))),
                      "soon", Instant.now().plus(Duration.ofDays(9)),
                      "targets", furnish(new Visit(stack)))));
      Set<String> reached =
          run(stack.addresses(), config, role, "--exclude-operation-id=redriveAll");
      // Last, as it takes away the dead letters that other operations need.
      reached.addAll(
          run(stack.addresses(), config, role + "-last", "--include-operation-id=redriveAll"));
      assertThat(reached)
          .as("the operations that got as far as a success or a refusal by state")
          .containsAll(
              OpenApi.OPERATIONS.stream()
                  .filter(each -> each.access().matches(mayCall))
                  .map(Operation::name)
                  // The spec leaves Stripe's format open, so what is generated for it stops at 422.
                  .filter(name -> !name.equals("POST /webhooks/stripe"))
                  .toList());
    }
  }

  /** Fails on any finding. Returns the operations that it reached. */
  private static Set<String> run(Addresses stack, Path config, String name, String filter)
      throws IOException, InterruptedException {
    Path har = REPORTS.resolve(name + ".har");
    Path log = REPORTS.resolve(name + ".log");
    ProcessBuilder command =
        PythonTools.command(
            Path.of("local/schemathesis-requirements.txt"),
            "schemathesis",
            "schemathesis",
            "--no-color",
            "--config-file=" + config,
            "run",
            Path.of("docs/openapi.yaml").toAbsolutePath().toString(),
            "--url=" + stack.apiUrl(),
            "--report-har-path=" + har,
            filter);
    command
        .environment()
        .putAll(
            Map.of(
                "no_proxy",
                "*",
                "PYTHONPATH",
                Path.of("local/e2e/target/test-classes").toAbsolutePath().toString(),
                "GATEWAY_SECRET",
                stack.gatewayWebhookSecret(),
                "STRIPE_SECRET",
                stack.stripeWebhookSecret()));
    int exit = command.directory(REPORTS.toFile()).redirectOutput(log.toFile()).start().waitFor();
    assertThat(exit).as(Files.readString(log)).isZero();
    return reached(har, stack.apiUrl());
  }

  /** What is cancelled is set apart, so that the other operations keep live targets. */
  private static List<Target> furnish(Visit visit) {
    Stream.of("open", "paid", "done", "doomed", "spare", "team")
        .forEach(id -> visit.school().createCohort(id, 50, Map.of()));
    visit.school().createCohort("full", 0, Map.of());
    visit.staff().put("/promo-codes/half", Map.of("percent_off", 50)).expect(201);
    String unpaid = visit.invoiced("fuzzer", "open");
    String paid = visit.admitted("fuzzer", "paid");
    String done = visit.admitted("fuzzer", "done");
    String doomed = visit.admitted("fuzzer", "doomed");
    String others = visit.invoiced("other", "open");
    visit
        .staff()
        .post(others + "/payments", Map.of("reference", "first", "amount", School.PRICE))
        .expect(201);
    String waiting = School.enroll(visit.school().student("fuzzer"), "full");
    visit.staff().put("/promo-codes/spare", Map.of("percent_off", 5)).expect(201);
    Client buyer = visit.school().student("fuzzer");
    String order = School.order(buyer, "team", 3);
    String attendee = School.nameAttendee(buyer, order, "other");
    visit.until(order + "/invoice", "status", "open");
    visit
        .staff()
        .post(order + "/payments", Map.of("reference", "second", "amount", School.PRICE))
        .expect(201);
    return List.of(
        Target.of("doomed_codes", "^DELETE /promo-codes/", "code", "spare"),
        Target.of(
            "doomed_orders", "^POST /orders/.*/cancel$", "id", School.order(buyer, "team", 2)),
        Target.of("named_orders", "^DELETE /orders/", "id", order)
            .with("enrollment_id", School.idOf(attendee)),
        Target.of("banked_orders", " /orders/.*/payments/", "id", order)
            .with("payment_id", "second"),
        Target.of("orders", " /orders/", "id", order),
        Target.of("banked_enrollments", " /enrollments/.*/payments/", "id", others)
            .with("payment_id", "first"),
        Target.of("doomed_cohorts", "^POST /cohorts/.*/cancel$", "id", "spare"),
        Target.of(
            "any_cohorts",
            "^(GET|PUT) /cohorts/|^POST /cohorts/.*/(enrollments|orders|roster|completions)$",
            "id",
            "open",
            "full",
            "done"),
        Target.of("doomed_enrollments", "^POST /enrollments/.*/cancel$", "id", doomed, waiting),
        Target.of("enrollments", " /enrollments/", "id", unpaid, paid, done, others),
        Target.of(
            "refunds",
            " /refunds/",
            "id",
            visit.refund(others, School.PRICE.withAmount(5)),
            visit.refund(paid, School.PRICE.withAmount(5))),
        Target.of("redriven", " /ops/dead-letters/.*/redrive$", "id", visit.deadLetter("redriven")),
        Target.of(
            "discarded", " /ops/dead-letters/.*/discard$", "id", visit.deadLetter("discarded")),
        Target.of(
            "links", " /pay/", "token", visit.staff().get(unpaid + "/invoice").text("pay_url")),
        Target.of(
            "certificates",
            " /certificates/",
            "number",
            visit.graduate(done),
            visit.graduate(doomed)));
  }

  private static Set<String> reached(Path har, String api) throws IOException {
    Set<String> names = new TreeSet<>();
    for (JsonElement entry :
        Json.read(Files.readString(har), JsonObject.class)
            .getAsJsonObject("log")
            .getAsJsonArray("entries")) {
      JsonObject request = entry.getAsJsonObject().getAsJsonObject("request");
      int status = entry.getAsJsonObject().getAsJsonObject("response").get("status").getAsInt();
      if (status / 100 == 2 || status == 303 || status == 409) {
        OpenApi.find(
                request.get("method").getAsString(),
                request.get("url").getAsString().replace(api, "").replaceFirst("\\?.*", ""))
            .ifPresent(operation -> names.add(operation.name()));
      }
    }
    return names;
  }
}
