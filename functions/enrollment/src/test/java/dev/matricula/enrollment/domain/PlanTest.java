package dev.matricula.enrollment.domain;

import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.enrollment.domain.Examples.NOW;
import static dev.matricula.enrollment.domain.Examples.refusal;
import static dev.matricula.enrollment.domain.Examples.seatedAt;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.payments.Payable;
import dev.matricula.contracts.payments.Schedule;
import dev.matricula.shared.kernel.Money;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How a price is split. */
class PlanTest {
  private static Schedule scheduleOf(Money price, int parts, Duration interval) {
    Plan plan = new Plan("p", parts, interval, ofDays(5));
    return seatedAt(Price.of(price).withPlan(plan.requireFitFor(price))).price().schedule();
  }

  @ParameterizedTest
  @ValueSource(strings = {"EUR", "JPY", "KWD", "MGA", "HUF", "GBP"})
  void thePartsAddUpToThePriceExactlyAndAProviderCanTakeEach(String currency) {
    Random random = new Random(12);
    for (int round = 0; round < 500; round++) {
      int parts = 2 + random.nextInt(11);
      Money price =
          Payable.roundDown(
              new Money(17_500L * parts + random.nextInt(1 << random.nextInt(24)), currency));

      List<Money> amounts =
          scheduleOf(price, parts, ofDays(30)).parts().stream().map(Schedule.Part::amount).toList();

      assertThat(amounts.stream().mapToLong(Money::amount).sum()).isEqualTo(price.amount());
      assertThat(amounts)
          .hasSize(parts)
          .allMatch(each -> !each.isZero() && Payable.roundDown(each).equals(each));
      assertThat(amounts.subList(1, parts)).containsOnly(amounts.get(1));
      assertThat(amounts.get(0).amount() - amounts.get(1).amount()).isBetween(0L, 100L * parts);
    }
  }

  @ParameterizedTest
  @CsvSource({"P30D, P2D, P32D, P62D", "PT1H, PT1H, PT2H, PT3H"})
  void theFirstPartIsDueByTheDeadlineOrInOneIntervalAndTheOthersAnIntervalApart(
      Duration interval, Duration first, Duration second, Duration third) {
    assertThat(scheduleOf(PRICE, 3, interval).parts())
        .map(part -> Duration.between(NOW, part.dueAt()))
        .containsExactly(first, second, third);
  }

  @ParameterizedTest
  @CsvSource({"150, none", "149, plan_not_applicable", "0, none"})
  void aPriceWhosePartsNoProviderCouldTakeHasNoPlan(long cents, String code) {
    assertThat(refusal(() -> scheduleOf(new Money(cents, "EUR"), 3, ofDays(1)))).isEqualTo(code);
  }
}
