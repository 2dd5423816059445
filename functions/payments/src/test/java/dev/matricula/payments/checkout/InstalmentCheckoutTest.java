package dev.matricula.payments.checkout;

import static dev.matricula.contracts.Facts.ACCOUNT;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.payments.domain.Sales.day;
import static dev.matricula.payments.domain.Sales.planInvoice;
import static dev.matricula.payments.domain.Sales.waiverOf;
import static dev.matricula.payments.domain.Steps.DEADLINE;
import static dev.matricula.payments.domain.Steps.paid;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.payments.PaymentsTest;
import dev.matricula.payments.domain.Invoice;
import dev.matricula.payments.domain.Portion;
import dev.matricula.payments.invoice.CloseInvoice;
import dev.matricula.payments.providers.Provider;
import dev.matricula.shared.kernel.Unavailable;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InstalmentCheckoutTest extends PaymentsTest {
  @BeforeEach
  void annHasAPlan() {
    happened(planInvoice());
  }

  @ParameterizedTest
  @CsvSource({"NEXT, 100", "ALL, 300"})
  void aCheckoutIsForTheFirstPartOrForAllAndEndsAtTheDeadline(Portion portion, long euros) {
    given(press(portion));
    assertThat(stripe.orders)
        .map(Provider.Order::amount, Provider.Order::payBy)
        .containsExactly(tuple(eur(euros), DEADLINE));
  }

  @Test
  void aCheckoutForALaterPartHasADayHoweverLateItIs() {
    given(paidByCard(eur(100)), after(ofDays(50)), press(Portion.NEXT));
    assertThat(stripe.orders)
        .map(Provider.Order::amount, Provider.Order::payBy)
        .containsExactly(tuple(eur(100), day(51)));
  }

  @Test
  void choosingToPayAllClosesTheCheckoutForAPart() {
    given(press(Portion.NEXT), press(Portion.ALL));
    assertThat(stripe.open).map(Provider.Opened::amount).containsExactly(eur(300));
  }

  @Test
  void aPartThatIsTooLittleForTheProviderIsForgivenAndTheNextIsAskedFor() {
    given(
        stripe.takesFromTo(eur(5), eur(500)),
        paidByCard(eur(199)),
        press(Portion.NEXT),
        press(Portion.NEXT));
    assertThat(ledger().due()).contains(eur(100));
    assertThat(stripe.orders).map(Provider.Order::amount).containsExactly(eur(100));
  }

  @Test
  void aFirstPartWhoseWebhookIsLostKeepsTheSeatAtTheDeadline() {
    given(stripe.knows(paid("first", eur(100))), after(ofDays(2)));
    assertThat(close()).isEqualTo(InvoiceStatus.PAID);
  }

  @Test
  void theTryThatIsMadeForAStudentAtTheDeadlineIsForTheFirstPart() {
    given(failedPress(), after(ofDays(2)));
    assertThat(close()).isEqualTo(InvoiceStatus.OPEN);
    assertThat(stripe.orders).map(Provider.Order::amount).containsExactly(eur(100));
  }

  @Test
  void aFailedCheckoutForALaterPartIsListedUntilOneOpensAndMovesNoDeadline() {
    given(paidByCard(eur(100)), after(ofDays(30)));
    assertThat(failedPress().blocked()).isNotNull();
    given(press(Portion.NEXT));
    assertThat(ledger().invoice().blocked()).isNull();
    assertThat(ledger().invoice().payBy()).isEqualTo(DEADLINE);
  }

  @Test
  void aFailedCheckoutIsForgottenOnceAPartIsPaidInAnotherWay() {
    given(failedPress(), transfer(ANN, "T1", eur(100)));
    assertThat(ledger().invoice().blocked()).isNull();
    given(failedPress(), happened(waiverOf(3)));
    assertThat(ledger().invoice().blocked()).isNotNull();
    given(transfer(ANN, "T2", eur(50)));
    assertThat(ledger().invoice().blocked()).isNull();
  }

  @Test
  void aSecondPressDoesNotLeadOnToTheNextPart() {
    given(press(Portion.NEXT), stripe.knows(paid("first", eur(100))));
    assertThat(press(Portion.NEXT)).isEmpty();
    assertThat(ledger().nextPart()).isEqualTo(2);
    assertThat(stripe.orders).hasSize(1);
  }

  @Test
  void aButtonOfAPartThatIsPaidOpensNoCheckout() {
    given(paidByCard(eur(100)));
    assertThat(
            new OpenCheckout(providers, Portion.NEXT, 1)
                .handle(platform.transactions(), stripe, ledger(), "url"))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"38, 45", "40, 39"})
  void theFirstFailedCheckoutStartsTheGracePeriodAgainUnlessItIsOver(int pressed, int suspended) {
    given(
        paidByCard(eur(100)),
        after(ofDays(pressed)),
        failedPress(),
        after(ofDays(1)),
        failedPress());
    assertThat(ledger().nextInstalment().orElseThrow().suspendAt()).isEqualTo(day(suspended));
  }

  private Invoice failedPress() {
    stripe.goesDown();
    assertThatThrownBy(() -> press(Portion.NEXT)).isInstanceOf(Unavailable.class);
    stripe.recovers();
    return ledger().invoice();
  }

  private InvoiceStatus close() {
    return new CloseInvoice(ACCOUNT, DEADLINE).handle(platform.transactions(), providers);
  }

  private Optional<String> press(Portion portion) {
    return new OpenCheckout(providers, portion, ledger().nextPart())
        .handle(platform.transactions(), stripe, ledger(), "url");
  }
}
