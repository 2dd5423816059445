package dev.matricula.enrollment.enrollment;

import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_PAID;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.enrollment.EnrollmentFixture;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the other ways to sell must not cost one person who pays once. */
class PayingOnceTest extends EnrollmentFixture {
  @Test
  void eachStepFromEnrollingToConfirmingTakesNoMoreReadsThanItMust() {
    given(cohortOf(5), settle());

    List<Integer> reads =
        Stream.<Runnable>of(
                () -> anyone().get("/cohorts/c").expect(200),
                () -> anyone().get("/cohorts/c/quote").expect(200),
                () -> enroll("ann").expect(201),
                this::settle,
                () -> command("await", json("enrollment_id", id("ann"), "task_token", "t1")),
                () -> ledgerSays("ann", INVOICE_PAID, 2, "paid"),
                () -> confirm("ann"),
                this::settle,
                () -> student("ann").get(path("ann")).expect(200))
            .map(this::readsOf)
            .toList();

    assertThat(reads).containsExactly(1, 1, 2, 0, 1, 1, 2, 0, 2);
  }

  @Test
  void confirmingSetsNoTimerAndLeavesNothingForTheSweep() {
    given(cohortOf(5), enroll("ann"), ledgerSays("ann", INVOICE_PAID, 2, "paid"), confirm("ann"));

    assertThat(workflows.timers).isEmpty();
    assertThat(platform.items()).allMatch(item -> item.due() == null);
  }
}
