package dev.matricula.payments.domain;

import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.payments.domain.Steps.card;
import static dev.matricula.payments.domain.Steps.paid;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A long report is entered in steps, each of which must fit a transaction. */
class ProviderReportTest {
  @Test
  void anEmptyReportIsOneEmptyStep() {
    assertThat(ProviderReport.NONE.inSteps()).containsExactly(ProviderReport.NONE);
  }

  @Test
  void aStepHoldsTenThings() {
    ProviderReport report =
        IntStream.range(0, 21)
            .mapToObj(n -> withRefunds("p" + n, 0))
            .reduce(ProviderReport.NONE, ProviderReport::plus);
    assertThat(report.inSteps()).map(step -> step.payments().size()).containsExactly(10, 10, 1);
  }

  @Test
  void aPaymentStaysWithItsRefundsAndChargebacks() {
    ProviderReport a = withRefunds("a", 4);
    ProviderReport b =
        withRefunds("b", 4)
            .plus(ProviderReport.of(new Chargeback(card("b"), "dispute", eur(1), false)));
    assertThat(b.plus(a).inSteps()).containsExactly(b, a);
  }

  @Test
  void manyRefundsAreSplitAndEachStepNamesTheirPayment() {
    assertThat(withRefunds("a", 25).inSteps())
        .map(step -> step.payments().size(), step -> step.refunds().size())
        .containsExactly(tuple(1, 10), tuple(1, 10), tuple(1, 5));
  }

  @Test
  void whatIsReportedTwiceIsKeptOnce() {
    assertThat(withRefunds("a", 2).plus(withRefunds("a", 3))).isEqualTo(withRefunds("a", 3));
  }

  private static ProviderReport withRefunds(String payment, int count) {
    return IntStream.range(0, count)
        .mapToObj(
            n -> new Refund.Report(card(payment), "re_" + n, null, eur(1), Refund.Status.SUCCEEDED))
        .map(ProviderReport::of)
        .reduce(ProviderReport.of(paid(payment, PRICE)), ProviderReport::plus);
  }
}
