package dev.matricula.payments.checkout;

import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_PAID;
import static dev.matricula.payments.domain.Steps.DEADLINE;
import static dev.matricula.payments.domain.Steps.paid;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.payments.PaymentsTest;
import dev.matricula.payments.domain.Invoice.Checkout;
import dev.matricula.payments.domain.Portion;
import dev.matricula.payments.domain.ReconcileSchedule;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.payments.providers.Provider;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OpenCheckoutTest extends PaymentsTest {
  @BeforeEach
  void annHasAnInvoice() {
    invoiced();
  }

  @Test
  void aCheckoutAsksForWhatIsLeftAndIsOnRecord() {
    given(transfer(ANN, "T1", eur(50)));
    assertThat(pressPay()).contains("checkout_1");
    assertThat(stripe.orders)
        .map(Provider.Order::amount, Provider.Order::description, Provider.Order::payBy)
        .containsExactly(tuple(eur(150), "Systems", DEADLINE));
    assertThat(ledger().checkoutsAt("stripe")).map(Checkout::id).containsExactly("checkout_1");
    assertThat(stripe.listings).as("there was nothing to ask about").isZero();
  }

  @Test
  void pressingAgainLeadsBackToTheOpenCheckoutAndRestartsReconciliation() {
    given(pressPay(), after(ofMinutes(24)));
    assertThat(pressPay()).contains("checkout_1");
    assertThat(platform.all(Ledgers.KIND).get(0).schedule())
        .isEqualTo(ReconcileSchedule.from(platform.now()));
  }

  @Test
  void aCheckoutWithTenMinutesLeftIsReplaced() {
    given(pressPay(), after(ofMinutes(25)));
    assertThat(pressPay()).contains("checkout_2");
  }

  @Test
  void aCheckoutForAnotherAmountIsExpiredAndReplaced() {
    given(pressPay(), transfer(ANN, "T1", eur(50)), pressPay());
    assertThat(stripe.open).map(Provider.Opened::amount).containsExactly(eur(150));
  }

  @Test
  void aCheckoutThatWasPaidWithoutAWebhookIsNotFollowedByAnother() {
    given(pressPay(), stripe.knows(paid("first", PRICE)));
    assertThat(pressPay()).isEmpty();
    assertThat(ledger().status()).isEqualTo(InvoiceStatus.PAID);
  }

  @Test
  void nothingCanBePaidAfterTheDeadlineAndNoProviderIsAsked() {
    given(pressPay(), after(ofDays(2)), stripe.goesDown());
    assertThat(pressPay()).isEmpty();
  }

  @Test
  void twoPressesAtOnceEndAtOneCheckout() {
    given(stripe.duringItsNextCall(this::pressPay));
    assertThat(pressPay()).contains("checkout_1");
    assertThat(ledger().checkoutsAt("stripe")).hasSize(1);
  }

  @Test
  void aCheckoutIsNotShownIfLessIsDueByTheTimeThatItOpens() {
    given(stripe.duringItsNextCall(() -> transfer(ANN, "T1", eur(50))));
    assertThat(pressPay()).contains("checkout_2");
    assertThat(stripe.orders).map(Provider.Order::amount).containsExactly(eur(200), eur(150));
  }

  @Test
  void aPressGivesUpIfWhatIsDueKeepsChanging() {
    moneyComesDuringEachCall();
    assertThat(pressPay()).isEmpty();
    assertThat(stripe.orders).hasSize(3);
  }

  @Test
  void aPriceAboveTheProvidersLimitIsAskedForInParts() {
    given(stripe.takesFromTo(eur(1), eur(120)), pressPay(), pressPay());
    assertThat(stripe.orders).map(Provider.Order::amount).containsExactly(eur(120));
  }

  @Test
  void aRemainderThatIsTooLittleForTheProviderIsForgiven() {
    given(stripe.takesFromTo(eur(5), PRICE), transfer(ANN, "T1", eur(199)))
        .when(this::pressPay)
        .then(INVOICE_PAID);
  }

  @Test
  void noCheckoutOpensWhileTwentyHaveNoKnownOutcome() {
    IntStream.range(0, 20).forEach(n -> given(pressPay(), stripe.forgetsItsCheckouts()));
    assertThatThrownBy(this::pressPay).isInstanceOf(Provider.Refused.class);
  }

  private void moneyComesDuringEachCall() {
    stripe.duringItsNextCall(
        () -> {
          transfer(ANN, platform.newId(), eur(1));
          moneyComesDuringEachCall();
        });
  }

  private Optional<String> pressPay() {
    return new OpenCheckout(providers, Portion.NEXT, ledger().nextPart())
        .handle(platform.transactions(), stripe, ledger(), "url");
  }
}
