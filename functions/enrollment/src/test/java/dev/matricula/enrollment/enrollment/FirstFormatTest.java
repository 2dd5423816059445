package dev.matricula.enrollment.enrollment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Funds;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What is assumed of cohorts and enrollments that release 1.0.0 stored. */
class FirstFormatTest {
  private static final String CONFIRMED_STAGE = "{\"confirmed\": {}}";
  private static final String WAITING_STAGE = "{\"waitlisted\": {\"ticket\": 1}}";
  private static final String ENDED_STAGE =
      """
      {"ended": {"reason": "cancelled_by_staff", "keep": {"amount": 0, "currency": "EUR"}}}
      """;

  private static final Cohort COHORT =
      read(
          Cohorts.KIND,
          """
      {"id": "c", "revision": 4, "cancelled": false, "entries": 9,
       "terms": {"title": "Systems", "capacity": 1, "price": {"amount": 900, "currency": "EUR"},
                 "starts_at": "2030-02-01T00:00:00Z", "closes_at": "2030-02-01T00:00:00Z",
                 "refund_until": "2030-02-08T00:00:00Z", "payment_window": "P2D", "time_zone": "UTC"},
       "seats": {"capacity": 1, "taken": 1, "issued": 9, "served": 2, "left": [4, 7]}}
      """);

  private static <T> T read(Kind<T> kind, String json) {
    return kind.read(new Item(new Key("old", "old"), kind.name(), 1, 1, json, null, null));
  }

  private static Enrollment stored(String stage, boolean paidOutside) {
    return read(
        Enrollments.KIND,
        """
        {"id": "enr_1", "revision": 2, "cohort_id": "c", "joined_at": "2030-01-01T00:00:00Z",
         "applicant": {"keys": [], "by_staff": false}, "quiet": false, "stage": %s,
         "price": {"amount": {"amount": 900, "currency": "EUR"}, "paid_outside": %s,
                   "promo": {"code": "EARLY", "purse": 3}}}
        """
            .formatted(stage, paidOutside));
  }

  @Test
  void thoseWhoWaitAreCountedFromTheTickets() {
    assertThat(COHORT.seats().waiting()).isEqualTo(5);
  }

  @Test
  void aStudentHasTheRefundDeadlineThatTheCohortHadThen() {
    assertThat(COHORT.refundUntil(stored(CONFIRMED_STAGE, false).sale().refundDeadline()))
        .isEqualTo("2030-02-08T00:00:00Z");
  }

  @Test
  void aSeatThatIsConfirmedOrLiveAndPaidOutsideHasBeenPaidForExactly() {
    assertThat(List.of(stored(CONFIRMED_STAGE, false), stored(WAITING_STAGE, true)))
        .map(each -> each.sale().funds().kept())
        .containsOnly(900L);
    assertThat(List.of(stored(WAITING_STAGE, false), stored(ENDED_STAGE, true)))
        .map(each -> each.sale().funds())
        .containsOnly(Funds.NONE);
  }

  @Test
  void anEndedEnrollmentHasGivenItsPromoCodeBack() {
    assertThat(stored(ENDED_STAGE, false).price().usesPromo()).isFalse();
    assertThat(stored(CONFIRMED_STAGE, false).price().usesPromo()).isTrue();
  }
}
