package dev.matricula.enrollment.cohort;

import static dev.matricula.contracts.enrollment.EnrollmentEvents.CANCELLED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UPDATED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.CohortEvents;
import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.testkit.Answer;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CancelCohortTest extends EnrollmentFixture {
  private Answer cancelCohort() {
    return staff().post("/cohorts/c/cancel");
  }

  private Answer dryRun() {
    return staff().post("/cohorts/c/cancel?dry_run=true");
  }

  @Test
  void cancellingIsAnnouncedOnceAsTheNextRevision() {
    Outcome first = given(cohortOf(1)).when(this::cancelCohort).then(CohortEvents.CANCELLED);

    assertThat(first.data(CohortEvents.CANCELLED).revision()).isEqualTo(2);
    given().when(this::cancelCohort).then();
    given().when(() -> enroll("ann")).thenRefused("cohort_cancelled");
  }

  @Test
  void everyoneIsCancelledWithAllTheirMoneyBackHoweverManyThereAre() {
    given(cohortOf(30), crowdOf(45), confirm("s1"), cancelCohort());

    List<Event> events = given().when(this::settle).events();

    assertThat(events)
        .filteredOn(event -> event.is(CANCELLED))
        .map(CANCELLED::read)
        .hasSize(45)
        .allMatch(each -> each.reason() == EndReason.COHORT_CANCELLED && each.keep().isZero());
  }

  @Test
  void aDryRunCountsWhatWouldReallyGoBackAndCancelsNothing() {
    Answer outlook =
        given(
                cohortOf(9),
                confirmed("ann"),
                confirmed("gone"),
                cancel("gone"),
                enroll("unpaid"),
                enroll("part"),
                ledgerSays("part", INVOICE_UPDATED, 2, "open", "kept", 500),
                staff().post("/cohorts/c/roster", "email,name,paid\ncash@example.com,A B,yes\n"))
            .when(this::dryRun)
            .then()
            .answer();

    assertThat(Stream.of("students", "refund.amount", "paid_outside").map(outlook::number))
        .containsExactly(4L, 20_500L, 1L);
  }

  @Test
  void refundsAreListedForEachCurrencyInWhichAnyoneHasPaid() {
    given(
        cohortOf(9), confirmed("ann"), changeCohort("price", new Money(900, "USD")), enroll("bob"));

    Answer outlook = dryRun();

    assertThat(outlook.number("refund.amount")).isZero();
    assertThat(outlook.each("refunds", "currency")).containsExactly("EUR");
  }
}
