package dev.matricula.bench.rush;

import dev.matricula.bench.Figures;
import dev.matricula.bench.model.DynamoModel;
import dev.matricula.bench.model.MeteredFunction;
import dev.matricula.bench.model.MeteredFunction.Setup;
import dev.matricula.bench.model.Student;
import dev.matricula.bench.model.WorldDriver;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.world.World;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One cohort's launch, through the real handlers and the saga, on the model of DynamoDB. */
final class Launch {
  static final int STUDENTS = 5000;
  static final int SEATS = 2000;

  private static final int PROMO_USES = 1000;
  private static final int LATECOMERS = 1000;

  /** They have tables of their own, and no seat waits for them. */
  private static final Set<String> MUTED_CONSUMERS =
      Set.of("MailEvents", "WebhookEvents", "ReportingEvents");

  private final WorldDriver driver = WorldDriver.open();
  private final World world = driver.world();
  private final Client staff = driver.school().staff();
  private final DynamoModel dynamo = new DynamoModel(world.scheduler());
  private final Journal journal = new Journal(world);
  private final Map<EnrollmentId, Journal.Acceptance> accepted = new HashMap<>();
  private final List<Double> replies = new ArrayList<>();
  private int answered;
  private int discounted;
  private int failed;

  Launch() {
    driver.createCohort(SEATS);
    MeteredFunction.install(world, new Setup(dynamo, true, MUTED_CONSUMERS), invocation -> {});
  }

  Outcome plain() {
    return measure("line", STUDENTS, Map.of());
  }

  /** Everyone brings the code. Whoever is told that it is used up asks again without it. */
  Outcome withPromoCode() {
    Map<String, Integer> terms = Map.of("percent_off", 20, "max_uses", PROMO_USES);
    driver.run(() -> staff.put("/promo-codes/EARLY", terms).expect(201));
    Outcome outcome = measure("line, limited promo code", STUDENTS, Map.of("promo_code", "EARLY"));
    if (discounted != PROMO_USES) {
      throw new IllegalStateException("The limited code was used " + discounted + " times");
    }
    return outcome;
  }

  /** After a launch: staff give every hold one deadline, nobody pays, and more students arrive. */
  Outcome withEveryHoldExpiring() {
    Instant deadline = world.now().plus(Duration.ofDays(3)).truncatedTo(ChronoUnit.HOURS);
    world.pass(Duration.ofMinutes(10));
    driver.run(() -> journal.seated().forEach(id -> extend(id, deadline)));
    world.scheduler().runUntil(deadline);
    return measure("line, every hold expires", LATECOMERS, Map.of());
  }

  private void extend(EnrollmentId id, Instant deadline) {
    staff.post("/enrollments/" + id + "/extend", Map.of("pay_by", deadline)).expect(200);
  }

  private Outcome measure(String scenario, int students, Map<String, ?> body) {
    Instant start = world.now();
    int earlier = answered;
    int seats = journal.seated().size() + SEATS;
    int conflicts = dynamo.conflicts();
    int throttles = dynamo.throttles();
    replies.clear();
    failed = 0;
    Arrivals.schedule(world.scheduler(), students, i -> ask("student-" + (earlier + i), body));
    while (answered < earlier + students
        || journal.placed() < accepted.size()
        || journal.seated().size() < seats) {
      if (Duration.between(start, world.now()).toMinutes() >= 10) {
        throw new IllegalStateException("After ten minutes, the line has not settled");
      }
      world.pass(Duration.ofSeconds(1));
    }
    if (journal.seated().size() > seats) {
      throw new IllegalStateException("The cohort is oversold");
    }
    return new Outcome(
        scenario,
        SEATS,
        Duration.between(start, journal.lastSeat()),
        List.copyOf(replies),
        failed,
        journal.outOfOrder(accepted),
        dynamo.conflicts() - conflicts,
        dynamo.throttles() - throttles);
  }

  private void ask(String student, Map<String, ?> body) {
    Instant asked = world.now();
    Response reply = new Student(driver, student).requestSeat(body);
    replies.add(Figures.millis(Duration.between(asked, world.now())));
    if (reply.status() == 201) {
      EnrollmentId id = new EnrollmentId(reply.text("enrollment_id"));
      accepted.put(id, new Journal.Acceptance(asked, world.now()));
      discounted += body.isEmpty() ? 0 : 1;
    } else if (reply.text("code").equals("promo_code_used_up")) {
      ask(student, Map.of());
      return;
    } else {
      failed++;
    }
    answered++;
  }
}
