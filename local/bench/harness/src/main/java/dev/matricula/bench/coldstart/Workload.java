package dev.matricula.bench.coldstart;

import dev.matricula.bench.model.MeteredFunction;
import dev.matricula.bench.model.MeteredFunction.Invocation;
import dev.matricula.bench.model.Student;
import dev.matricula.bench.model.WorldDriver;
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
import dev.matricula.shared.store.Item;
import dev.matricula.shared.store.Write;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Real inputs for every function, and the state that they need, on a stack with no consumers. */
final class Workload {
  private static final int SEATS = 1000;
  private static final int ROSTER_ROWS = 2000;
  private static final String COHORT = WorldDriver.COHORT_PATH;

  private final Stack stack;
  private final List<Invocation> recorded = new ArrayList<>();
  private final Student.Graduation graduate;
  private int students;

  /** Copies a world's tables and invocations, after one student graduates and one withdraws. */
  Workload(Stack stack) {
    this.stack = stack;
    WorldDriver driver = WorldDriver.open();
    driver.addWebhookEndpoint();
    MeteredFunction.install(driver.world(), recorded::add);
    driver.createCohort(SEATS);
    graduate = new Student(driver, "ada").graduate();
    String withdrawn = new Student(driver, "bea").enroll();
    driver.run(() -> driver.school().staff().post(withdrawn + "/cancel").expect(200));
    driver.run(() -> driver.world().messaging().send("LearningDeadQueue", "poison"));
    driver.run(driver.world()::sweep);
    Tables tables = stack.tables();
    for (Map.Entry<String, String> table : tables.names().entrySet()) {
      for (Item item : driver.world().tables().items(table.getKey())) {
        Write copy = new Write(Write.Action.PUT, table.getValue(), item.key(), 0, item);
        tables.store().commit(List.of(copy));
      }
    }
  }

  /** A fresh request of the kind that this function serves most. */
  String request(String function) {
    School school = stack.school();
    Client ada = school.student("ada");
    return switch (function) {
      case "EnrollmentApi" -> {
        Client student = school.student("student-" + ++students).with("Idempotency-Key", "first");
        yield event(student, "POST", COHORT + "/enrollments", "{}");
      }
      case "ErasureApi" -> {
        String body = Json.write(Map.of("email", School.addressOf("nobody")));
        yield event(school.staff(), "POST", "/students/erase", body);
      }
      case "PaymentsApi" -> event(ada, "GET", graduate.enrollment() + "/invoice", null);
      case "PaymentsWebhooks" -> webhook(school.anyone());
      case "LearningApi" -> event(ada, "GET", graduate.enrollment() + "/access", null);
      case "CertificationApi" -> event(ada, "GET", graduate.enrollment() + "/certificate", null);
      case "CertificatePdf" -> event(school.anyone(), "GET", graduate.certificate() + "/pdf", null);
      case "ReportingApi" -> event(school.staff(), "GET", COHORT + "/report", null);
      case "Console" -> event(school.anyone(), "GET", "/console", null);
      default -> throw new CannotRun("the benchmark has no request for " + function + ".");
    };
  }

  /** What else a function is given before its memory is read. */
  List<String> memoryInputs(String function) {
    if (function.equals("EnrollmentApi")) {
      String roster =
          IntStream.range(0, ROSTER_ROWS)
              .mapToObj(row -> "row-" + row + "@example.com,Student " + row)
              .collect(Collectors.joining("\n", "email,name\n", "\n"));
      return List.of(
          event(stack.school().staff(), "POST", COHORT + "/roster?dry_run=true", roster));
    }
    return recorded.stream()
        .filter(invocation -> invocation.function().equals(function))
        .map(Invocation::input)
        .filter(input -> !input.contains("\"httpMethod\""))
        .toList();
  }

  private String webhook(Client provider) {
    GatewayStandIn gateway = stack.sandbox().gateway();
    String enrollment = "enr_" + ++students;
    String payment = gateway.bank().charge(enrollment, School.PRICE, Payment.Status.SUCCEEDED).id();
    StandIn.Notice notice = gateway.notices(payment).get(0);
    Client signed = new Client(provider.site(), provider.baseUrl(), notice.headers());
    return event(signed, "POST", "/webhooks/gateway", notice.body());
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
