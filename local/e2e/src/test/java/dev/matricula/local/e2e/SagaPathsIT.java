package dev.matricula.local.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.local.sandbox.StandIn;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.local.stack.Stack;
import dev.matricula.local.stack.Tables;
import dev.matricula.local.stories.Demo;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.School;
import dev.matricula.payments.domain.Payment;
import dev.matricula.shared.json.Json;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.lambda.LambdaClient;
import software.amazon.awssdk.services.sfn.model.HistoryEventType;

/** Each way through the real state machine, as the emulator runs it. */
@ExtendWith(Recording.class)
class SagaPathsIT {
  private static final Stack STACK = SharedStack.STACK;
  private static final School SCHOOL = STACK.school();
  private static final Sagas SAGAS = new Sagas(STACK);

  private static String hold(String name, String window) {
    SCHOOL.createCohort(name, 1, Map.of("payment_window", window));
    String enrollment = School.enroll(SCHOOL.student(name), name);
    Demo.await(() -> token(enrollment), Objects::nonNull);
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
        .sale()
        .taskToken();
  }

  @Test
  void paidAndConfirmed() {
    String enrollment = hold("saga-paid", "PT1H");
    SCHOOL.pay(enrollment, School.PRICE, true);
    assertThat(SAGAS.states(enrollment))
        .containsExactly(
            "IssueInvoice", "Await", "WhatHappened", "Confirm", "WasItRefused", "Done");
  }

  @Test
  void remindedAndThenCancelled() {
    String enrollment = hold("saga-unpaid", "PT1H");
    String first = token(enrollment);
    SAGAS.signal(first, "remind");
    Demo.await(() -> token(enrollment), token -> !token.equals(first));
    SCHOOL.staff().post(enrollment + "/cancel").expect(200);
    assertThat(SAGAS.states(enrollment)).endsWith("Remind", "Await", "WhatHappened", "Done");
  }

  @Test
  void unpaidAndExpired() {
    assertThat(SAGAS.states(hold("saga-expired", "PT3S")))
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
      SAGAS.await(enrollment, HistoryEventType.TASK_FAILED);
    } finally {
      gateway.setDown(false);
    }
    assertThat(SAGAS.states(enrollment))
        .endsWith("CloseInvoice", "WasItPaid", "Confirm", "WasItRefused", "Done");
  }

  /** As when staff extend just after the timer has fired. */
  @Test
  void aDeadlineThatHasMovedLeadsBackToWaiting() {
    String enrollment = hold("saga-moved", "PT1H");
    String first = token(enrollment);
    SAGAS.signal(first, "deadline");
    Demo.await(() -> token(enrollment), token -> !token.equals(first));
    SCHOOL.pay(enrollment, School.PRICE, true);
    assertThat(SAGAS.states(enrollment))
        .containsSequence("MarkClosing", "IsClosing", "Await", "WhatHappened", "Confirm");
  }

  /**
   * As when a cancellation lands between the signal and the confirmation. The cancellation's event
   * would refund too, so payments does not hear it until the saga has refunded.
   */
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
    Triggers triggers = new Triggers(STACK);
    triggers.pause("payments-events");
    try {
      SCHOOL.staff().post(enrollment + "/cancel").expect(200);
      assertThat(refundsOwed(enrollment)).isEmpty();
      SAGAS.signal(token, "paid");
      assertThat(SAGAS.states(enrollment)).endsWith("Confirm", "WasItRefused", "Refund", "Done");
      assertThat(refundsOwed(enrollment)).containsExactly("3000000");
    } finally {
      triggers.resume("payments-events");
    }
    STACK.awaitQuiet();
    assertThat(refundsOwed(enrollment)).containsExactly("3000000");
    assertThat(SCHOOL.refunds(enrollment).each("items", "amount")).containsExactly("30000.00");
  }

  @Test
  void anOrderThatEndsIsUndoneByAnExecutionOfItsOwn() {
    SCHOOL.createCohort("saga-order", 2, Map.of());
    Client buyer = SCHOOL.student("saga-buyer");
    String order = School.order(buyer, "saga-order", 2);
    String attendee = School.nameAttendee(buyer, order, "saga-attendee");
    SCHOOL.pay(order, School.PRICE.withAmount(2 * School.PRICE.amount()), true);
    assertThat(SAGAS.states(order)).endsWith("Confirm", "WasItRefused", "Done");
    buyer.post(order + "/cancel").expect(200);
    assertThat(SAGAS.statesOfUndoing(order))
        .containsExactly("IssueInvoice", "Await", "WhatHappened", "UndoOrder", "Done");
    assertThat(SCHOOL.staff().get(attendee).text("reason")).isEqualTo("order_ended");
    new Visit(STACK).until("/cohorts/saga-order/quote", "seats_free", "2");
  }

  private static List<String> refundsOwed(String enrollment) {
    return SCHOOL.staff().get(enrollment + "/invoice").expect(200).each("refunds", "amount.amount");
  }
}
