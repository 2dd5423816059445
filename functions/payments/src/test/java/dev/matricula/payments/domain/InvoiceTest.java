package dev.matricula.payments.domain;

import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.keysOf;
import static dev.matricula.payments.domain.Steps.DEADLINE;
import static dev.matricula.payments.domain.Steps.orderOf;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.Facts;
import dev.matricula.contracts.payments.LedgerSummary.CheckoutFailure;
import dev.matricula.payments.domain.Invoice.Checkout;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InvoiceTest {
  private static final CheckoutFailure DOWN = new CheckoutFailure("stripe", "Down", START);
  private static final Checkout A = new Checkout("stripe", "a");
  private static final Checkout B = new Checkout("stripe", "b");
  private static final Checkout ELSEWHERE = new Checkout("gateway", "c");

  private final Invoice invoice = withWindow(ofDays(2));

  @Test
  void theDeadlineOnlyMovesLater() {
    assertThat(invoice.dueBy(DEADLINE.plusSeconds(1)).payBy()).isEqualTo(DEADLINE.plusSeconds(1));
    assertThat(invoice.dueBy(DEADLINE.minusSeconds(1))).isEqualTo(invoice);
  }

  @ParameterizedTest
  @CsvSource({"PT1H, PT1H", "PT48H, PT24H", ", PT24H"})
  void anotherChanceIsOneWindowAndADayAtMost(Duration window, Duration chance) {
    assertThat(withWindow(window).anotherChance(DEADLINE).payBy()).isEqualTo(DEADLINE.plus(chance));
  }

  @ParameterizedTest
  @CsvSource({"PT10M, PT1H", "PT5H, PT5H", "PT72H, PT24H"})
  void aWaitIsPutOffByAsLongAsItHasLastedFromAWindowUpToADay(Duration waited, Duration step) {
    assertThat(withWindow(ofHours(1)).putOff(DEADLINE.minus(waited), DEADLINE).payBy())
        .isEqualTo(DEADLINE.plus(step));
  }

  @ParameterizedTest
  @CsvSource({"PT48H, PT30M", "PT5M, PT5M"})
  void aCheckoutThatOpensAtLastLeavesTimeToFinishIt(Duration window, Duration time) {
    Invoice reached = withWindow(window).couldNotPay(DOWN, "url").reachedCheckout(DEADLINE);
    assertThat(reached.payBy()).isEqualTo(DEADLINE.plus(time));
    assertThat(reached.blocked()).isNull();
  }

  @Test
  void aCheckoutThatOpensAtOnceMovesNothing() {
    assertThat(invoice.reachedCheckout(DEADLINE)).isEqualTo(invoice);
  }

  @Test
  void theFirstFailureToPayStands() {
    Invoice twice =
        invoice
            .couldNotPay(DOWN, "url")
            .couldNotPay(new CheckoutFailure("gateway", "No", DEADLINE), "url");
    assertThat(twice.blocked().failure()).isEqualTo(DOWN);
  }

  @ParameterizedTest
  @CsvSource({"4, bob", "5, cy", "6, cy"})
  void anOlderCorrectionDoesNotUndoANewerOne(long version, String owner) {
    assertThat(invoice.knownAs(keysOf("bob"), "A", 5).knownAs(keysOf("cy"), "A", version).owners())
        .isEqualTo(keysOf(owner));
  }

  @Test
  void aProviderHasTwentyCheckoutsOfAnInvoiceAtMost() {
    Invoice many = invoice;
    for (int n = 0; n < 20; n++) {
      assertThat(many.hasRoomAt("stripe")).isTrue();
      many = many.opened(new Checkout("stripe", "cs_" + n));
    }
    assertThat(many.hasRoomAt("stripe")).isFalse();
    assertThat(many.hasRoomAt("gateway")).isTrue();
  }

  @Test
  void aSpentCheckoutIsNotAskedAboutAgain() {
    assertThat(invoice.opened(A).opened(B).heard("stripe", List.of(A), List.of()).checkouts())
        .containsExactly(B);
  }

  @Test
  void aCheckoutIsUnseenUntilItsOwnProviderKnowsItAgain() {
    Invoice lost =
        invoice
            .opened(A)
            .opened(ELSEWHERE)
            .heard("gateway", List.of(), List.of(ELSEWHERE))
            .heard("stripe", List.of(), List.of(A));
    assertThat(lost.unseen()).containsExactly(A, ELSEWHERE);
    assertThat(lost.heard("stripe", List.of(), List.of()).unseen()).containsExactly(ELSEWHERE);
  }

  @Test
  void aCheckoutThatStaffHaveGivenUpStaysGivenUp() {
    Invoice givenUp =
        invoice.opened(A).opened(B).heard("stripe", List.of(), List.of(A)).withoutUnseen();
    assertThat(givenUp.heard("stripe", List.of(), List.of(A))).isEqualTo(invoice.opened(B));
  }

  private static Invoice withWindow(Duration window) {
    return Invoice.of(Facts.changed(orderOf(PRICE), "window", window), "secret");
  }
}
