package dev.matricula.reporting.operations;

import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.SEAT_HELD;
import static dev.matricula.contracts.operations.OutboxEvents.MEASURED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.operations.OutboxLag;
import dev.matricula.contracts.payments.LedgerFacts.Balance;
import dev.matricula.reporting.ReportingTest;
import dev.matricula.shared.outbox.Event;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HealthTest extends ReportingTest {
  @Test
  void aNewSchoolIsWellAndHasNoMeasure() {
    assertThat(health().text("status")).isEqualTo("ok");
    assertThat(health().text("outbox_lag_seconds")).isEqualTo("null");
  }

  @Test
  void aWellSchoolGivesEachAlarmAZero() {
    given(confirmed(), balances(1, "paid", Balance.of("EUR", 20000, 0, 0, 0)));
    assertThat(alarmFigures())
        .containsOnlyKeys(
            "dead_letters",
            "stuck_sagas",
            "overdue_refunds",
            "unmatched_money",
            "money_for_staff",
            "checkout_failures")
        .allSatisfy((name, figure) -> assertThat(figure).as(name).isZero());
    assertThat(health().text("status")).isEqualTo("ok");
  }

  @ParameterizedTest
  @CsvSource({"299, ok", "300, attention"})
  void anOutboxThatLagsFiveMinutesNeedsAttention(long seconds, String status) {
    given(heard(MEASURED, 0, new OutboxLag(seconds)));
    assertThat(health().number("outbox_lag_seconds")).isEqualTo(seconds);
    assertThat(health().text("status")).isEqualTo(status);
  }

  @ParameterizedTest
  @CsvSource({"300, 7, ok", "301, 301, attention"})
  void onceTheSweepIsOverdueTheLagIsTheTimeSinceItReported(long silent, long lag, String status) {
    given(heard(MEASURED, 0, new OutboxLag(7)), after(Duration.ofSeconds(silent)));
    assertThat(health().number("outbox_lag_seconds")).isEqualTo(lag);
    assertThat(health().text("status")).isEqualTo(status);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theNewerMeasureCountsWhicheverIsHeardLast(boolean inOrder) {
    Event older = event(MEASURED, 0, new OutboxLag(600));
    Instant later = after(Duration.ofMinutes(1));
    Event newer = event(MEASURED, 0, new OutboxLag(1));
    given(heard(inOrder ? older : newer), heard(inOrder ? newer : older));
    assertThat(health().number("outbox_lag_seconds")).isOne();
    assertThat(health().text("outbox_measured_at")).isEqualTo(later.toString());
  }

  @ParameterizedTest
  @CsvSource({"299, 0, ok", "300, 1, attention"})
  void aSeatStillHeldFiveMinutesAfterItsDeadlineIsStuck(long seconds, long stuck, String status) {
    given(
        heard(SEAT_HELD, 1, enrollment("pending_payment", "pay_by", platform.now())),
        after(Duration.ofSeconds(seconds)));
    assertThat(health().text("status")).isEqualTo(status);
    assertThat(alarmFigures()).containsEntry("stuck_sagas", stuck);
  }

  @Test
  void aStuckSeatIsListedUntilItIsSettled() {
    given(heard(SEAT_HELD, 1, enrollment("pending_payment")), after(Duration.ofDays(3)));
    assertThat(health().each("stuck_sagas", "enrollment_id")).containsExactly("enr_1");
    assertThat(health().text("stuck_sagas.0.pay_by")).isEqualTo("2030-01-03T00:00:00Z");
    given(confirmed());
    assertThat(health().text("stuck_sagas")).isEqualTo("[]");
  }

  @Test
  void deadLettersAreCountedByQueue() {
    given(
        deadLetter("mail", "m1", "x"),
        deadLetter("mail", "m2", "x"),
        deadLetter("learning", "m1", "x"));
    assertThat(health().text("dead_letters")).isEqualTo("{\"learning\":1,\"mail\":2}");
    assertThat(health().text("status")).isEqualTo("attention");
    assertThat(alarmFigures()).containsEntry("dead_letters", 3L);
  }

  @Test
  void healthIsForStaffAlone() {
    given().when(() -> lms().get("/ops/health")).thenRefused("forbidden");
  }
}
