package dev.matricula.local.upgrade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.audit.Audit;
import dev.matricula.local.deploy.SamCli;
import dev.matricula.local.e2e.Sagas;
import dev.matricula.local.e2e.Triggers;
import dev.matricula.local.e2e.Visit;
import dev.matricula.local.stack.Addresses;
import dev.matricula.local.stack.MiniStack;
import dev.matricula.local.stack.Outputs;
import dev.matricula.local.stack.Ports;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.local.stack.Stack;
import dev.matricula.local.stack.Watcher;
import dev.matricula.local.stories.Demo;
import dev.matricula.local.stories.LmsInbox;
import dev.matricula.local.upgrade.Rollout.Phase;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Network;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.local.web.Server;
import dev.matricula.local.web.Site;
import dev.matricula.shared.platform.Aws;
import java.io.PrintStream;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import software.amazon.awssdk.services.secretsmanager.SecretsManagerClient;

/** Deploys today's template and code over a school that is in mid-term on the old release. */
@EnabledIfSystemProperty(
    named = "upgrade",
    matches = "true",
    disabledReason = "Builds an old release and takes minutes; ./matricula test --upgrade runs it.")
class UpgradeIT {
  private static final List<String> CONSUMERS =
      List.of("admission", "enrollment-events", "mail-events", "reporting-events");
  private static final List<String> THEIR_QUEUES =
      List.of("AdmissionQueue", "EnrollmentQueue", "MailQueue", "ReportingQueue");

  private final List<Runnable> endings = new ArrayList<>();
  private Path deployFrom = OldRelease.FOLDER;
  private Rollout rollout;
  private Stack stack;
  private Students students;
  private Triggers triggers;

  @Test
  void everyStudentIsSeenThroughAndNothingIsReplaced() throws Exception {
    Ports ports = Ports.free();
    rollout = new Rollout(new OldRelease(), Server.url(ports.host()));
    try (Server functions = new Server(0, rollout);
        LmsInbox lms = new LmsInbox();
        Stack started = deployTheOldRelease(ports, functions, lms);
        PrintStream log = new PrintStream(started.logs() + "/old-functions.log", UTF_8)) {
      stack = started;
      switchStripeOff();
      rollout.loadOldFunctions(stack.account(), log);
      Visit visit = new Visit(stack, schoolAtItsFirstAddress());
      students = new Students(visit);
      triggers = new Triggers(stack);
      Map<String, String> lasting = LastingResources.of(stack.account().aws());
      assertThat(lasting)
          .containsKeys(
              "OutboxTable.PhysicalId",
              "MailQueue.PhysicalId",
              "WebhookSecret.Value",
              "UserPool.Schema");

      step("Filling release " + OldRelease.COMMIT + " with students");
      String corrected = visit.admitted("corrected", "main");
      String cancelled = visit.admitted("cancelled", "main");
      String graduate = visit.admitted("graduate", "main");
      fillWithStudentsAtRest();
      Runnable deadline = fillWithWorkUnderWay();

      step("Deploying today's template");
      deployFrom = Path.of("").toAbsolutePath();
      stack.redeploy(Map.of());
      assertThat(LastingResources.of(stack.account().aws())).containsAllEntriesOf(lasting);

      step("New workers behind old APIs");
      letNewWorkersTakeOver(deadline);
      endings.add(students.paysAtAnOldApi());

      step("New APIs in front of old workers");
      rollout.enter(Phase.NEW_APIS);
      endings.add(students.isCancelledAheadOfOldWorkers(cancelled));
      endings.add(students.isCorrectedAheadOfOldWorkers(corrected));
      endings.add(students.graduatesAheadOfOldWorkers("graduate", graduate));
      endings.add(students.enrollsAheadOfOldWorkers());
      Demo.await(rollout::oldCodeHasFailedASaga, failed -> failed);

      step("All new: the changelog's steps, and each student to their end");
      rollout.enter(Phase.ALL_NEW);
      followTheChangelog();
      endings.forEach(Runnable::run);
      nothingIsLostOrDoubled();
    }
  }

  private Stack deployTheOldRelease(Ports ports, Server functions, LmsInbox lms) {
    Ports throughTheRollout =
        new Ports(ports.emulator(), ports.sandbox(), URI.create(functions.url()).getPort());
    return Stack.start(
        ports,
        lms.parameters(),
        Watcher.NONE,
        (unused, log) -> new MiniStack(throughTheRollout, log),
        account -> parameters -> new SamCli(account, deployFrom).apply(parameters));
  }

  /** The old release lists Stripe's sessions at each deadline, which the sandbox does not offer. */
  private void switchStripeOff() {
    Aws aws = stack.account().aws();
    String secret = Outputs.of(aws, SamTemplate.STACK).get("StripeSecret");
    try (SecretsManagerClient secrets = aws.client(SecretsManagerClient.builder())) {
      secrets.putSecretValue(put -> put.secretId(secret).secretString("{}"));
    }
  }

  /** The API keeps its address on AWS. The emulator moves it, so old links are sent after it. */
  private School schoolAtItsFirstAddress() {
    Addresses first = stack.addresses();
    Site forwarding =
        call -> {
          String url = call.uri().toString().replace(first.apiUrl(), stack.addresses().apiUrl());
          return Network.INSTANCE.answer(
              Site.call(call.method(), url, call.headers(), call.body()));
        };
    return School.at(forwarding, first.apiUrl(), first.sandboxUrl(), Instant::now);
  }

  private void fillWithStudentsAtRest() {
    endings.addAll(
        List.of(
            students.held(),
            students.partPaid(),
            students.withAPromoCode(),
            students.waitlistedOrLeftTheLine(),
            students.confirmed(),
            students.certified(),
            students.cancelledWithARefundUnderWay(),
            students.expired(),
            students.transferred(),
            students.toBeSurcharged(),
            students.erased(),
            students.withAStoredReply(),
            students.withADeadLetter()));
  }

  /** Returns a wait for the sagas whose deadline comes during the deployment. */
  private Runnable fillWithWorkUnderWay() {
    String queued = students.holding("queued", "main");
    String unpublished = students.holding("unpublished", "main");
    rollout.hold("tick");
    String unpaid = students.due("unpaid");
    String debited = students.due("debited");
    endings.add(students.unpaidAtTheDeadline(unpaid));
    endings.add(students.withADebitOnItsWayAtTheDeadline("debited", debited));
    stack.awaitQuiet();

    // A sweep would empty the outbox, move the line, and start new sagas for the overdue holds.
    rollout.hold("sweep");
    CONSUMERS.forEach(triggers::pause);
    endings.add(students.requested());
    endings.add(students.paid("queued", queued));
    Demo.await(() -> stack.tables().items("OutboxTable"), List::isEmpty);
    triggers.pause("relay");
    endings.add(students.paid("unpublished", unpublished));
    return () -> List.of(unpaid, debited).forEach(new Sagas(stack)::states);
  }

  private void letNewWorkersTakeOver(Runnable deadline) {
    assertThat(stack.tables().items("OutboxTable")).isNotEmpty();
    assertThat(THEIR_QUEUES).allMatch(queue -> triggers.waitingIn(queue) > 0);
    rollout.enter(Phase.NEW_WORKERS);
    CONSUMERS.forEach(triggers::resume);
    triggers.resume("relay");
    rollout.release("tick");
    deadline.run();
    rollout.release("sweep");
    stack.awaitQuiet();
  }

  private void followTheChangelog() {
    Client staff = stack.school().staff();
    stack.awaitQuiet();
    assertThat(staff.post("/ops/dead-letters/redrive").number("redriven")).isGreaterThan(1);
    for (String cohort : staff.get("/cohorts").each("items", "cohort_id")) {
      staff.post("/ops/rebuild", Map.of("cohort_id", cohort)).expect(202);
    }
    stack.awaitQuiet();
  }

  private void nothingIsLostOrDoubled() {
    stack.awaitQuiet();
    assertThat(stack.school().staff().get("/ops/dead-letters").expect(200).each("items", "body"))
        .isEmpty();
    assertThat(Audit.of(stack.tables(), Duration.ofSeconds(30)).breaches()).isEmpty();
    assertThat(stack.sandbox().gateway().bank().askedTwice()).isEmpty();
    Response mail = stack.school().sandbox().get("/mail");
    List<String> recipients = mail.each("items", "to");
    List<String> subjects = mail.each("items", "subject");
    assertThat(
            IntStream.range(0, subjects.size())
                .mapToObj(i -> recipients.get(i) + ": " + subjects.get(i)))
        .isNotEmpty()
        .doesNotHaveDuplicates();
  }

  private static void step(String what) {
    System.out.println("Upgrade: " + what);
  }
}
