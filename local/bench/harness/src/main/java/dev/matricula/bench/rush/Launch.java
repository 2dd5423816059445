package dev.matricula.bench.rush;

import dev.matricula.bench.Figures;
import dev.matricula.bench.model.Campus;
import dev.matricula.bench.model.DynamoModel;
import dev.matricula.bench.model.Tap;
import dev.matricula.contracts.enrollment.EnrollmentId;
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
  private static final Set<String> BYSTANDERS =
      Set.of("MailEvents", "WebhookEvents", "ReportingEvents");

  private final Campus campus = Campus.open();
  private final World world = campus.world();
  private final DynamoModel dynamo = new DynamoModel(world.scheduler());
  private final Journal journal = new Journal(world);
  private final Map<EnrollmentId, Journal.Acceptance> accepted = new HashMap<>();
  private final List<Double> replies = new ArrayList<>();
  private int answered;
  private int discounted;
  private int failed;

  Launch() {
    campus.play(() -> campus.school().createCohort(Campus.COHORT, SEATS, Map.of()));
    Tap.install(world, new Tap.Setup(dynamo, true, BYSTANDERS, reading -> {}));
  }

  Outcome plain() {
    return measure(STUDENTS, Map.of());
  }

  /** Everyone brings the code. Whoever is told that it is used up asks again without it. */
  Outcome withPromoCode() {
    campus.play(
        () ->
            campus
                .school()
                .staff()
                .put("/promo-codes/EARLY", Map.of("percent_off", 20, "max_uses", PROMO_USES))
                .expect(201));
    Outcome outcome = measure(STUDENTS, Map.of("promo_code", "EARLY"));
    if (discounted != PROMO_USES) {
      throw new IllegalStateException(
          "A code for " + PROMO_USES + " was used " + discounted + " times");
    }
    return outcome;
  }

  /** After a launch: staff give every hold one deadline, nobody pays, and more students arrive. */
  Outcome withEveryHoldExpiring() {
    Instant deadline = world.now().plus(Duration.ofDays(3)).truncatedTo(ChronoUnit.HOURS);
    world.pass(Duration.ofMinutes(10));
    campus.play(
        () ->
            journal
                .seated()
                .forEach(
                    id ->
                        campus
                            .school()
                            .staff()
                            .post("/enrollments/" + id + "/extend", Map.of("pay_by", deadline))
                            .expect(200)));
    world.scheduler().runUntil(deadline);
    return measure(LATECOMERS, Map.of());
  }

  private Outcome measure(int students, Map<String, ?> body) {
    Instant start = world.now();
    int earlier = answered;
    int seats = journal.seated().size() + SEATS;
    int conflicts = dynamo.conflicts();
    int throttles = dynamo.throttles();
    replies.clear();
    failed = 0;
    Arrivals.schedule(
        world.scheduler(),
        students,
        student -> {
          ask("student-" + (earlier + student), body);
          answered++;
        });
    campus.passUntil(
        "the line to settle",
        () ->
            answered == earlier + students
                && journal.placed() >= accepted.size()
                && journal.seated().size() >= seats);
    if (journal.seated().size() > seats) {
      throw new IllegalStateException("The cohort is oversold");
    }
    return new Outcome(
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
    Response reply = campus.enroll(student, body);
    replies.add(Figures.millis(Duration.between(asked, world.now())));
    if (reply.status() == 201) {
      EnrollmentId id = new EnrollmentId(reply.text("enrollment_id"));
      accepted.put(id, new Journal.Acceptance(asked, world.now()));
      discounted += body.isEmpty() ? 0 : 1;
    } else if (reply.text("code").equals("promo_code_used_up")) {
      ask(student, Map.of());
    } else {
      failed++;
    }
  }
}
