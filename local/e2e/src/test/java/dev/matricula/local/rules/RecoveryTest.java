package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.certification.Certificates;
import dev.matricula.certification.KnownEnrollment;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.local.audit.Audit;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.local.world.Fault;
import dev.matricula.local.world.FaultPolicy;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.store.Write;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RecoveryTest extends InMemory {

  @Test
  void aPoisonMessageBlocksNobodyShowsInHealthAndIsHandledOnceAfterARedrive() {
    String ann = confirmed("ann");
    // As if a later release had written it: certification fails on Ann until the item is gone.
    Item known =
        Certificates.ENROLLMENT.item(KnownEnrollment.empty(new EnrollmentId(School.idOf(ann))), 1);
    world
        .store()
        .commit(
            List.of(
                Write.put(
                    "CertificationTable",
                    new Item(known.key(), known.kind(), 99, 1, known.json(), null, null))));
    staff.post(ann + "/completion");
    String bob = confirmed("bob");
    staff.post(bob + "/completion");
    staff.get(bob + "/certificate").expect(200);
    passAndSweep(Duration.ofHours(1));
    Response health = staff.get("/ops/health");
    assertThat(List.of(health.text("status"), health.text("dead_letters")))
        .containsExactly("attention", "{\"certification\":1}");

    world.store().discard("CertificationTable", List.of(known.key()));
    String redrive =
        "/ops/dead-letters/" + staff.get("/ops/dead-letters").text("items.0.id") + "/redrive";
    atOnce(
        List.of(
            inside -> inside.staff().post(redrive),
            inside -> inside.staff().post("/ops/dead-letters/redrive")));
    assertThat(timeline(ann)).containsOnlyOnce("certificate.issued");
    assertThat(school.subjects("ann", "certificate")).hasSize(1);
    assertThat(staff.get("/ops/health").text("status")).isEqualTo("ok");
  }

  @Test
  void anEventOfALaterVersionIsRetriedAndThenKeptAsADeadLetter() {
    enroll("ann");
    world
        .messaging()
        .send(
            "ReportingQueue",
            Json.write(Map.of("detail", world.messaging().published().get(0)))
                .replace("\"version\":1", "\"version\":2"));
    world.pass(Duration.ofMinutes(15));
    assertThat(health().text("dead_letters")).isEqualTo("{}");
    world.pass(Duration.ofMinutes(15));
    staff
        .post("/ops/dead-letters/" + staff.get("/ops/dead-letters").text("items.0.id") + "/discard")
        .expect(200);
    assertThat(health().text("dead_letters")).isEqualTo("{}");
  }

  @Test
  void aDamagedProjectionFailsTheAuditAndIsRebuilt() {
    staff.post(confirmed("ann") + "/completion");
    IntStream.range(0, 45).forEach(n -> enroll("s" + n));
    String report = staff.get("/cohorts/c/report").body();
    world
        .store()
        .discard(
            "ReportingTable",
            world.tables().items("ReportingTable").stream()
                .filter(item -> item.kind().matches("tally|capacity"))
                .limit(9)
                .map(Item::key)
                .toList());
    assertThat(breaches()).isNotEmpty().allMatch(breach -> breach.startsWith("promise 8"));
    Audit.Result first = Audit.look(world.tables(), world.now(), null);
    staff.post(enroll("late") + "/cancel");
    assertThat(Audit.look(world.tables(), world.now(), first).breaches())
        .as("while the figures move")
        .hasSameSizeAs(first.breaches());
    staff.post("/ops/rebuild", Map.of("cohort_id", "c")).expect(202);
    assertThat(staff.get("/cohorts/c/report").body())
        .isEqualTo(
            report
                .replace("\"cancelled\":0", "\"cancelled\":1")
                .replace("\"signed_up\":46", "\"signed_up\":47"));
    assertThat(breaches()).isEmpty();
  }

  @Test
  void theSweepsMakeUpForADeadSagaAndLostWakeUps() {
    school.createCohort("c", 1, Map.of("payment_window", "PT10M"));
    world.setFaultPolicy(fault -> fault == Fault.SAGA_DIES);
    String ann = enroll("ann");
    world.setFaultPolicy(fault -> fault == Fault.STREAM_RECORD_LOST);
    String bob = enroll("bob");
    world
        .store()
        .discard(
            "OutboxTable", world.tables().items("OutboxTable").stream().map(Item::key).toList());
    world.setFaultPolicy(FaultPolicy.NONE);
    invoice(ann).expect(404);
    assertThat(status(bob)).isEqualTo("requested");
    passAndSweep(Duration.ofMinutes(2));
    assertThat(List.of(invoice(ann).text("status"), status(bob)))
        .containsExactly("open", "waitlisted");
    assertThat(breaches()).singleElement().asString().startsWith("promise 7");
  }

  @Test
  void healthShowsTheLagThatTheSweepMeasures() {
    world.setFaultPolicy(fault -> fault == Fault.STREAM_RECORD_LOST);
    enroll("ann");
    passAndSweep(Duration.ofMinutes(10));
    assertThat(staff.get("/ops/health").number("outbox_lag_seconds")).isBetween(600L, 610L);
    passAndSweep(Duration.ofMinutes(1));
    assertThat(staff.get("/ops/health").number("outbox_lag_seconds")).isLessThan(70L);
  }

  @Test
  void eachAlarmsMetricIsLoggedAndEveryStateTableCanBeRestored() {
    passAndSweep(Duration.ZERO);
    SamTemplate template = SamTemplate.read();
    assertThat(template.resources("AWS::Logs::MetricFilter").values())
        .isNotEmpty()
        .allSatisfy(
            filter -> {
              String message =
                  filter.get("FilterPattern").getAsString().replaceAll(".*\"(.*)\".*", "$1");
              String value =
                  filter
                      .getAsJsonArray("MetricTransformations")
                      .get(0)
                      .getAsJsonObject()
                      .get("MetricValue")
                      .getAsString();
              // GuardedWebTest has the breaker's line.
              assertThat(
                      message.equals("breaker_open")
                          || world.logs().stream()
                              .anyMatch(
                                  line ->
                                      message.equals(line.get("message"))
                                          && line.get(value.substring(2)) instanceof Number))
                  .as(value)
                  .isTrue();
            });
    assertThat(template.resources("AWS::DynamoDB::Table").values())
        .isNotEmpty()
        .allMatch(table -> table.toString().contains("\"PointInTimeRecoveryEnabled\":\"true\""));
  }
}
