package dev.matricula.local.formats;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.matricula.local.rules.InMemory;
import dev.matricula.local.web.School;
import dev.matricula.local.world.Fault;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.testkit.Sample;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** An execution keeps its first definition, and goes on sending the commands of that release. */
class RunningExecutionTest extends InMemory {
  private String enrollment;

  /** Today's saga never runs, so whatever happens is the old commands' doing. */
  @BeforeEach
  void aSeatIsHeld() {
    world.setFaultPolicy(fault -> fault == Fault.SAGA_DIES);
    enrollment = enroll("ann");
  }

  private String send(String function, String command, Map<String, ?> changes) throws IOException {
    JsonObject sample =
        Sample.read(Sample.file("commands", command, 1)).get(0).doc().getAsJsonObject();
    JsonObject patch = Json.tree(changes).getAsJsonObject();
    assertThat(sample.keySet()).containsAll(patch.keySet());
    JsonObject message = Json.merge(sample, patch);
    message.addProperty("command", command);
    message.addProperty("enrollment_id", School.idOf(enrollment));
    AtomicReference<String> answer = new AtomicReference<>();
    world
        .scheduler()
        .after(
            Duration.ZERO,
            () -> answer.set(world.invoke(function, message.toString()).orElseThrow()));
    world.pass(Duration.ofSeconds(3));
    return answer.get();
  }

  private String issueInvoice() throws IOException {
    String payBy = staff.get(enrollment).text("pay_by");
    assertThat(
            send(
                "PaymentsTasks",
                "issue_invoice",
                Map.of("order", Map.of("total", PRICE, "pay_by", payBy))))
        .isEqualTo("{\"status\":\"open\"}");
    return payBy;
  }

  @Test
  void itsCommandsRemindAndThenExpireAnUnpaidSeat() throws IOException {
    String payBy = issueInvoice();
    world.pass(Duration.ofHours(25));
    send("EnrollmentTasks", "remind", Map.of());
    world.pass(Duration.ofHours(25));
    assertThat(send("EnrollmentTasks", "mark_closing", Map.of())).contains("\"closing\":true");
    assertThat(send("PaymentsTasks", "close_invoice", Map.of("pay_by", payBy)))
        .isEqualTo("{\"status\":\"closed\"}");
    send("EnrollmentTasks", "expire", Map.of("invoice_status", "closed"));
    assertThat(timeline(enrollment))
        .containsSubsequence(
            "invoice.issued", "enrollment.reminded", "invoice.closed", "enrollment.expired");
  }

  @Test
  void itsCommandsConfirmAPaidSeat() throws IOException {
    issueInvoice();
    send("EnrollmentTasks", "await", Map.of("task_token", "old-token"));
    school.pay(enrollment, PRICE, true);
    assertThat(kindsThatHold("old-token")).containsExactly("enrollment");
    assertThat(status(enrollment)).isEqualTo("pending_payment");
    send("EnrollmentTasks", "confirm", Map.of("invoice_status", "open"));
    assertThat(status(enrollment)).isEqualTo("confirmed");
  }

  @Test
  void itsCompensationRefunds() throws IOException {
    issueInvoice();
    school.pay(enrollment, PRICE, true);
    send("PaymentsTasks", "refund", Map.of("keep", rub(1000)));
    assertThat(refunds(enrollment)).containsExactly("29000.00");
  }
}
