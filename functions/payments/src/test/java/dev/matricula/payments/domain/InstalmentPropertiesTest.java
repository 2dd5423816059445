package dev.matricula.payments.domain;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.payments.domain.Sales.day;
import static dev.matricula.payments.domain.Sales.invoiceFor;
import static dev.matricula.payments.domain.Sales.moveOf;
import static dev.matricula.payments.domain.Sales.part;
import static dev.matricula.payments.domain.Sales.plan;
import static dev.matricula.payments.domain.Sales.planInvoice;
import static dev.matricula.payments.domain.Sales.waiverOf;
import static dev.matricula.payments.domain.Steps.paymentOf;
import static dev.matricula.payments.domain.Steps.staffRefundOf;
import static dev.matricula.payments.domain.Steps.transferOf;
import static dev.matricula.payments.domain.Steps.voidingOf;
import static dev.matricula.payments.ledger.Scenario.given;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.payments.invoice.InstalmentView;
import dev.matricula.payments.ledger.Scenario.Step;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever happens to a plan, in any order, its figures agree. */
class InstalmentPropertiesTest {
  static LongStream seeds() {
    return LongStream.range(0, 150);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void noMoreThanThePriceIsEverAskedForAndThePartsAgreeWithWhatIsDue(long seed) {
    Random random = new Random(seed);
    Ledger ledger = given(planInvoice()).ledger();
    for (int step = 0; step < 25; step++) {
      Instant now = day(step * 3L);
      try {
        ledger = anyStep(random, ledger, "P" + step, now).apply(ledger, now);
      } catch (Refusal refused) {
        continue;
      }
      assertWithinThePrice(ledger);
      assertThePartsAgree(ledger, now);
    }
  }

  private static Step anyStep(Random random, Ledger ledger, String id, Instant now) {
    Money amount = new Money(1 + random.nextInt(random.nextBoolean() ? 4000 : 15000), "EUR");
    int number = 1 + random.nextInt(4);
    return switch (random.nextInt(10)) {
      case 0, 1 -> paymentOf(id, amount);
      case 2, 3 -> transferOf(id, amount);
      case 4 -> staffRefundOf(amount);
      case 5 -> waiverOf(number);
      case 6, 7 -> moveOf(number, now.plus(ofDays(1 + random.nextInt(90))));
      case 8 ->
          ledger.movements().payments().stream()
              .filter(each -> each.ref().isBankTransfer() && random.nextBoolean())
              .findFirst()
              .map(each -> voidingOf(each.ref().id()))
              .orElse(transferOf(id, amount));
      default ->
          ledger.verdict() == InvoiceStatus.PAID
              ? invoiceFor(plan("confirmed", part(45, eur(50))))
              : planInvoice();
    };
  }

  private static void assertWithinThePrice(Ledger ledger) {
    Invoice invoice = ledger.invoice();
    long due = ledger.due().map(Money::amount).orElse(0L);
    assertThat(ledger.held()).isNotNegative();
    assertThat(ledger.held() + due + invoice.parts().waived())
        .isLessThanOrEqualTo(invoice.total().amount());
  }

  private static void assertThePartsAgree(Ledger ledger, Instant now) {
    List<InstalmentView> parts = InstalmentView.of(ledger, now);
    List<InstalmentView> unpaid =
        parts.stream().filter(part -> Json.word(part.status()).matches("open|overdue")).toList();
    assertThat(sum(parts)).isEqualTo(ledger.invoice().total().amount());
    assertThat(unpaid.isEmpty()).isEqualTo(ledger.status() == InvoiceStatus.PAID);
    if (ledger.status() == InvoiceStatus.OPEN) {
      long due = ledger.due().orElseThrow().amount();
      assertThat(ledger.nextPayment(now).amount()).isBetween(1L, due);
      // Cents too few to ask for may be left over from a part that counts as paid.
      assertThat(due).isLessThan(sum(unpaid) + 50);
    }
    if (ledger.isSecured()) {
      assertThat(ledger.nextInstalment().map(NextInstalment::dueAt))
          .isEqualTo(unpaid.stream().map(InstalmentView::dueAt).min(Comparator.naturalOrder()));
    }
  }

  private static long sum(List<InstalmentView> parts) {
    return parts.stream().mapToLong(part -> part.amount().amount()).sum();
  }
}
