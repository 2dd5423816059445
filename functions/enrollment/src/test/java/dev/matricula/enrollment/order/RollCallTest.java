package dev.matricula.enrollment.order;

import static dev.matricula.contracts.enrollment.OrderEvents.CANCELLED;
import static dev.matricula.contracts.enrollment.OrderEvents.COHORT_CHANGED;
import static dev.matricula.contracts.enrollment.OrderEvents.RESTATED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.CohortChange;
import dev.matricula.contracts.enrollment.CohortEvents;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentEvents;
import dev.matricula.contracts.enrollment.RollCall;
import dev.matricula.contracts.enrollment.RollCallEvents;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** An order is on its cohort's roll, beside its attendees. */
class RollCallTest extends OrderFixture {
  @BeforeEach
  void beaOrdersAndNamesAnn() {
    given(order(2), attendee("ann"), settle());
  }

  @Test
  void aNewStartIsAnnouncedToTheBuyerAsTheOrdersNextRevision() {
    Outcome told =
        given(changeCohort("starts_at", DUE))
            .when(this::settle)
            .then(COHORT_CHANGED, EnrollmentEvents.COHORT_CHANGED);
    Outcome next = given().when(() -> cancel("bea")).then(CANCELLED);

    assertThat(told.data(COHORT_CHANGED).changed()).containsExactly(CohortChange.STARTS_AT);
    assertThat(List.of(told, next))
        .map(each -> each.events().get(0).aggregateVersion())
        .containsExactly(3L, 4L);
  }

  @Test
  void aRebuildHearsOfOrdersToo() {
    given()
        .when(
            () ->
                heard(
                    RollCallEvents.CONTINUED,
                    1,
                    RollCall.first(new CohortId("c"), RollCall.Purpose.RESTATE)))
        .then(CohortEvents.RESTATED, RESTATED, EnrollmentEvents.RESTATED);
  }

  @Test
  void aLongerRollTakesNoMoreReads() {
    int reads = readsOf(() -> staff().get(ENROLL).expect(200));

    given(attendee("bob"), orderBy("cy", 1), enroll("di"));

    assertThat(readsOf(() -> staff().get(ENROLL).expect(200))).isEqualTo(reads);
  }
}
