package dev.matricula.reporting.projections;

import static dev.matricula.contracts.Facts.access;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.Facts.ledger;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CANCELLED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.EXTENDED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.RESTATED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.SEAT_HELD;
import static dev.matricula.contracts.learning.AccessEvents.OPENED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_ISSUED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_RESTATED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.reporting.ReportingTest;
import dev.matricula.shared.inbox.InboxEntry;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.testkit.TestPlatform;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimelineTest extends ReportingTest {
  private static final String TIMELINE = "/enrollments/enr_1/timeline";

  @Test
  void anEntryIsTheEventWithoutItsData() {
    Event event = confirmed();
    assertThat(staff().get(TIMELINE).text("items.0"))
        .isEqualToIgnoringWhitespace(
            """
            {"enrollment_id": "enr_1", "type": "enrollment.confirmed",
             "occurred_at": "2030-01-01T00:00:00Z", "actor": "system", "event_id": "%s",
             "correlation_id": "correlation", "aggregate_version": 2}
            """
                .formatted(event.eventId()));
  }

  @Test
  void reportingStoresNoNameOrAddress() {
    given(confirmed(), heard(OPENED, 1, access()));
    assertThat(platform.items())
        .map(Item::json)
        .isNotEmpty()
        .noneMatch(json -> json.matches(".*(ann@|Student).*"));
  }

  @Test
  void entriesAreInOrderOfTimeAndThenOfVersionHoweverTheyArrive() {
    Event held = event(SEAT_HELD, 9, enrollment("pending_payment"));
    Event extended = event(EXTENDED, 10, enrollment("pending_payment"));
    given(
        after(Duration.ofSeconds(1)),
        heard(INVOICE_ISSUED, 1, ledger("open")),
        heard(extended),
        heard(held));
    assertThat(types())
        .containsExactly("enrollment.seat_held", "enrollment.extended", "invoice.issued");
  }

  @Test
  void aRestatementIsNotOnTheTimeline() {
    given(
        confirmed(),
        heard(RESTATED, 2, enrollment("confirmed")),
        heard(INVOICE_RESTATED, 1, ledger("paid")));
    assertThat(types()).containsExactly("enrollment.confirmed");
  }

  @Test
  void aRepeatIsHarmlessEvenAfterItsInboxEntryHasExpired() {
    Event event = confirmed();
    platform.memory.discard(
        TestPlatform.TABLE,
        List.of(InboxEntry.KIND.key().apply(platform.all(InboxEntry.KIND).get(0))));
    heard(event);
    assertThat(types()).containsExactly("enrollment.confirmed");
  }

  @Test
  void aTimelineIsReadAPageAtATime() {
    given(confirmed(), heard(CANCELLED, 3, enrollment("cancelled")));
    String cursor = staff().get(TIMELINE + "?limit=1").text("next_cursor");
    assertThat(staff().get(TIMELINE + "?cursor=" + cursor).each("items", "type"))
        .containsExactly("enrollment.cancelled");
  }

  @Test
  void anotherEnrollmentsEventsMakeNoTimeline() {
    given(confirmed("enrollment_id", "enr_2"))
        .when(() -> staff().get(TIMELINE))
        .thenRefused("not_found");
  }

  @Test
  void aTimelineHoldsOnlyItsOwnEnrollmentsEvents() {
    given(confirmed(), confirmed("enrollment_id", "enr_2"));
    assertThat(staff().get(TIMELINE).each("items", "enrollment_id")).containsExactly("enr_1");
  }

  private List<String> types() {
    return staff().get(TIMELINE).each("items", "type");
  }
}
