package dev.matricula.local.e2e;

import dev.matricula.contracts.operations.OutboxEvents;
import dev.matricula.contracts.operations.OutboxLag;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.local.stack.Stack;
import dev.matricula.local.stack.Tables;
import dev.matricula.local.stories.Demo;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Cause;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.platform.Aws;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import software.amazon.awssdk.services.sqs.SqsClient;

/** Short steps through a stack. An enrollment goes by its path. */
public record Visit(Stack stack, School school) {
  public Visit(Stack stack) {
    this(stack, stack.school());
  }

  public Client staff() {
    return school.staff();
  }

  /** Waits until that field of that resource has the value, as staff see it. */
  public Response until(String path, String field, String value) {
    return Demo.await(() -> staff().get(path), reply -> reply.text(field).equals(value));
  }

  String invoiced(String student, String cohort) {
    String enrollment = School.enroll(school.student(student), cohort);
    until(enrollment + "/invoice", "status", "open");
    return enrollment;
  }

  public String admitted(String student, String cohort) {
    String enrollment = invoiced(student, cohort);
    school.pay(enrollment, School.PRICE, true);
    until(enrollment + "/access", "status", "open");
    return enrollment;
  }

  /** Completes the course, and returns the certificate's number. */
  public String graduate(String enrollment) {
    staff().post(enrollment + "/completion").expect(200);
    return until(enrollment + "/certificate", "status", "valid").text("number");
  }

  /** Asks for a refund as staff, and returns its path. */
  String refund(String enrollment, Money amount) {
    return "/refunds/"
        + staff()
            .with("Idempotency-Key", UUID.randomUUID().toString())
            .post(enrollment + "/refunds", Map.of("amount", amount, "reason", "Goodwill"))
            .expect(201)
            .text("refund_id");
  }

  /** Puts a harmless event with this id among the dead letters, and returns the letter's path. */
  String deadLetter(String eventId) {
    Event event =
        OutboxEvents.MEASURED.event(
            eventId,
            Instant.now(),
            new Cause(eventId, Cause.SYSTEM),
            "outbox",
            0,
            new OutboxLag(0));
    Aws aws = stack.account().aws();
    String queue =
        Tables.physicalIds(aws, SamTemplate.STACK, "AWS::SQS::Queue").get("ReportingDeadQueue");
    try (SqsClient sqs = aws.client(SqsClient.builder())) {
      sqs.sendMessage(
          send ->
              send.queueUrl(queue)
                  .messageBody(Json.write(Map.of("detail-type", event.type(), "detail", event))));
    }
    Response letters =
        Demo.await(() -> staff().get("/ops/dead-letters"), reply -> reply.body().contains(eventId));
    int index =
        letters.each("items", "body").stream()
            .map(body -> body.contains(eventId))
            .toList()
            .indexOf(true);
    return "/ops/dead-letters/" + letters.text("items." + index + ".id");
  }
}
