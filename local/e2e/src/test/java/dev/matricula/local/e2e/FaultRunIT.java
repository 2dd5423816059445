package dev.matricula.local.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.local.audit.Audit;
import dev.matricula.local.audit.Snapshot;
import dev.matricula.local.stack.Ports;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.local.stack.Stack;
import dev.matricula.local.stack.Tables;
import dev.matricula.local.stories.Demo;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.platform.Aws;
import dev.matricula.shared.platform.Threads;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.eventbridge.EventBridgeClient;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;

/**
 * A launch on a stack of its own, with AWS calls failing at random and the function host killed.
 */
class FaultRunIT {
  private static final int STUDENTS = 200;
  private static final List<String> COHORTS = List.of("north", "south");

  private final Ports ports = Ports.free();
  private final Map<String, Boolean> paidInTime = new ConcurrentHashMap<>();

  @Test
  void afterwardsTheAuditIsCleanAndWhoeverPaidInTimeHasASeat() throws IOException {
    try (Stack stack = Stack.start(ports, Map.of())) {
      School school = stack.school();
      COHORTS.forEach(cohort -> school.createCohort(cohort, 90, Map.of("payment_window", "PT20S")));
      prepare(stack);
      stack.stopHosting();
      for (List<Integer> wave :
          Lists.chunks(IntStream.range(0, STUDENTS).boxed().toList(), STUDENTS / 2)) {
        try (FaultyHost host = new FaultyHost(stack, ports.host(), 0.04)) {
          Threads.map(wave, student -> enrollAndPerhapsPay(school, student));
        }
      }
      try (FaultyHost host = new FaultyHost(stack, ports.host(), 0)) {
        Awaitility.await()
            .pollInSameThread()
            .pollInterval(Duration.ofSeconds(5))
            .atMost(Duration.ofMinutes(5))
            .untilAsserted(
                () -> {
                  List.of("OutboxSweep", "EnrollmentTasks", "PaymentsTasks").forEach(stack::sweep);
                  school.staff().post("/ops/dead-letters/redrive");
                  Snapshot state = Snapshot.of(stack.tables().everything());
                  assertThat(state.all(Enrollments.KIND))
                      .hasSize(STUDENTS)
                      .extracting(Enrollment::status)
                      .containsOnly(EnrollmentStatus.CONFIRMED, EnrollmentStatus.EXPIRED);
                  assertThat(Audit.atRest(state, Instant.now()).breaches()).isEmpty();
                });
        assertThat(paidInTime.values()).contains(true);
        paidInTime.forEach(
            (enrollment, inTime) ->
                assertThat(
                        !inTime
                            || school.staff().get(enrollment).text("status").equals("confirmed"))
                    .as(enrollment)
                    .isTrue());
        assertThat(stack.sandbox().gateway().bank().askedTwice()).isEmpty();
        assertThat(SamTemplate.file(stack.logs() + "/faulty-host.log"))
            .contains("message_failed", "task_failed");
      }
    }
  }

  /**
   * Two things that would only make the run wait: for a dead host's messages, and between rescues.
   */
  private static void prepare(Stack stack) {
    Aws aws = stack.account().aws();
    SqsClient sqs = aws.client(SqsClient.builder());
    Tables.physicalIds(aws, SamTemplate.STACK, "AWS::SQS::Queue")
        .values()
        .forEach(
            queue ->
                sqs.setQueueAttributes(
                    set ->
                        set.queueUrl(queue)
                            .attributes(Map.of(QueueAttributeName.VISIBILITY_TIMEOUT, "15"))));
    String sweep =
        Tables.physicalIds(aws, SamTemplate.STACK, "AWS::Events::Rule").get("EnrollmentTasksSweep");
    aws.client(EventBridgeClient.builder()).disableRule(rule -> rule.name(sweep));
  }

  /** One in five never pays, and one payment in four has its webhook lost. */
  private String enrollAndPerhapsPay(School school, int number) {
    Client student = school.student("s" + number).with("Idempotency-Key", "once");
    String enrollment =
        "/enrollments/"
            + Demo.await(
                    () -> student.post("/cohorts/" + COHORTS.get(number % 2) + "/enrollments"),
                    reply -> reply.status() < 500)
                .expect(201)
                .text("enrollment_id");
    if (number % 10 >= 2) {
      Response held = student.get(enrollment);
      school.pay(enrollment, School.PRICE, number % 4 != 1);
      // Whoever pays before they have a seat has paid in time for it.
      paidInTime.put(
          enrollment,
          held.status() == 200
              && (held.text("pay_by").equals("null")
                  || Instant.now().isBefore(Instant.parse(held.text("pay_by")))));
    }
    return enrollment;
  }
}
