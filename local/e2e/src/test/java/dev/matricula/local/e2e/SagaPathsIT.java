package dev.matricula.local.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.local.sandbox.StandIn;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.local.stack.Stack;
import dev.matricula.local.stack.Tables;
import dev.matricula.local.stories.Stage;
import dev.matricula.local.web.School;
import dev.matricula.payments.domain.Payment;
import dev.matricula.shared.json.Json;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.lambda.LambdaClient;
import software.amazon.awssdk.services.sfn.SfnClient;
import software.amazon.awssdk.services.sfn.model.HistoryEvent;
import software.amazon.awssdk.services.sfn.model.HistoryEventType;

/** Each way through the real state machine, as the emulator runs it. */
class SagaPathsIT {
  private static final Stack STACK = SharedStack.STACK;
  private static final School SCHOOL = STACK.school();
  private static final SfnClient SFN = STACK.account().aws().client(SfnClient.builder());

  private static String hold(String name, String window) {
    SCHOOL.createCohort(name, 1, Map.of("payment_window", window));
    String enrollment = School.enroll(SCHOOL.student(name), name);
    Stage.await(() -> token(enrollment), Objects::nonNull);
    return enrollment;
  }

  private static String token(String enrollment) {
    Tables tables = STACK.tables();
    return Enrollments.KIND
        .read(
            tables
                .store()
                .get(
                    tables.names().get("EnrollmentTable"),
                    List.of(Enrollments.key(new EnrollmentId(School.idOf(enrollment)))))
                .get(0))
        .taskToken();
  }

  private static void signal(String token, String turn) {
    SFN.sendTaskSuccess(success -> success.taskToken(token).output("{\"turn\": \"" + turn + "\"}"));
  }

  private static List<HistoryEvent> history(String enrollment) {
    String machine =
        Tables.physicalIds(
                STACK.account().aws(), SamTemplate.STACK, "AWS::StepFunctions::StateMachine")
            .get("Saga");
    String execution =
        machine.replace(":stateMachine:", ":execution:") + ":" + School.idOf(enrollment);
    return SFN.getExecutionHistoryPaginator(get -> get.executionArn(execution)).events().stream()
        .toList();
  }

  /** Waits for the execution to succeed. */
  private static List<String> states(String enrollment) {
    return Stage.await(
            () -> history(enrollment),
            events ->
                events.stream()
                    .anyMatch(event -> event.type() == HistoryEventType.EXECUTION_SUCCEEDED))
        .stream()
        .filter(event -> event.stateEnteredEventDetails() != null)
        .map(event -> event.stateEnteredEventDetails().name())
        .toList();
  }

  @Test
  void paidAndConfirmed() {
    String enrollment = hold("saga-paid", "PT1H");
    SCHOOL.pay(enrollment, School.PRICE, true);
    assertThat(states(enrollment))
        .containsExactly(
            "IssueInvoice", "Await", "WhatHappened", "Confirm", "WasItRefused", "Done");
  }

  @Test
  void remindedAndThenCancelled() {
    String enrollment = hold("saga-unpaid", "PT1H");
    String first = token(enrollment);
    signal(first, "remind");
    Stage.await(() -> token(enrollment), token -> !token.equals(first));
    SCHOOL.staff().post(enrollment + "/cancel").expect(200);
    assertThat(states(enrollment)).endsWith("Remind", "Await", "WhatHappened", "Done");
  }

  @Test
  void unpaidAndExpired() {
    assertThat(states(hold("saga-expired", "PT3S")))
        .endsWith("MarkClosing", "IsClosing", "CloseInvoice", "WasItPaid", "Expire", "Done");
  }

  @Test
  void theProviderIsDownAtTheDeadlineAndThenSaysPaid() {
    StandIn gateway = STACK.sandbox().gateway();
    gateway.setDown(true);
    String enrollment;
    try {
      enrollment = hold("saga-outage", "PT2S");
      gateway.bank().charge(School.idOf(enrollment), School.PRICE, Payment.Status.SUCCEEDED);
      Stage.await(
          () -> history(enrollment),
          events ->
              events.stream().anyMatch(event -> event.type() == HistoryEventType.TASK_FAILED));
    } finally {
      gateway.setDown(false);
    }
    assertThat(states(enrollment))
        .endsWith("CloseInvoice", "WasItPaid", "Confirm", "WasItRefused", "Done");
  }

  /** As when staff extend just after the timer has fired. */
  @Test
  void aDeadlineThatHasMovedLeadsBackToWaiting() {
    String enrollment = hold("saga-moved", "PT1H");
    String first = token(enrollment);
    signal(first, "deadline");
    Stage.await(() -> token(enrollment), token -> !token.equals(first));
    SCHOOL.pay(enrollment, School.PRICE, true);
    assertThat(states(enrollment))
        .containsSequence("MarkClosing", "IsClosing", "Await", "WhatHappened", "Confirm");
  }

  /** As when a cancellation lands between the signal and the confirmation. */
  @Test
  void aRefusedConfirmationIsCompensatedByOneRefund() {
    String enrollment = hold("saga-refused", "PT1H");
    String token = token(enrollment);
    String divert =
        Json.write(
            Map.of(
                "command",
                "await",
                "enrollment_id",
                School.idOf(enrollment),
                "task_token",
                "elsewhere"));
    STACK
        .account()
        .aws()
        .client(LambdaClient.builder())
        .invoke(
            invoke ->
                invoke
                    .functionName(SamTemplate.read().functionName("EnrollmentTasks"))
                    .payload(SdkBytes.fromUtf8String(divert)));
    SCHOOL.pay(enrollment, School.PRICE, true);
    SCHOOL.staff().post(enrollment + "/cancel").expect(200);
    signal(token, "paid");
    assertThat(states(enrollment)).endsWith("Confirm", "WasItRefused", "Refund", "Done");
    STACK.awaitQuiet();
    assertThat(SCHOOL.refunds(enrollment).each("items", "amount")).containsExactly("30000.00");
  }
}
