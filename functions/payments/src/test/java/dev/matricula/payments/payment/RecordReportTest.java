package dev.matricula.payments.payment;

import static dev.matricula.contracts.Facts.ACCOUNT;
import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_PAID;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UNCOVERED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UPDATED;
import static dev.matricula.contracts.payments.LedgerEvents.PAYMENT_CHARGED_BACK;
import static dev.matricula.contracts.payments.LedgerEvents.PAYMENT_RECEIVED;
import static dev.matricula.payments.domain.Steps.card;
import static dev.matricula.payments.domain.Steps.paid;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.contracts.payments.LedgerSummary;
import dev.matricula.payments.PaymentsTest;
import dev.matricula.payments.domain.Chargeback;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.ProviderReport;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.payments.providers.Provider;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordReportTest extends PaymentsTest {
  private static final ProviderReport PAYMENT = ProviderReport.of(paid("first", PRICE));
  private static final ProviderReport DISPUTE =
      ProviderReport.of(new Chargeback(card("first"), "dispute", PRICE, false));

  @Test
  void aPaymentGoesToTheEnrollmentThatItNames() {
    given(invoiced()).when(() -> webhook("enr_1", PAYMENT)).then(PAYMENT_RECEIVED, INVOICE_PAID);
  }

  @Test
  void onePaymentCannotPayForTwoEnrollments() {
    given(invoiced(), invoiced(BOBS), webhook("enr_1", PAYMENT))
        .when(() -> webhook("enr_2", PAYMENT))
        .then();
    given().when(() -> reported(BOBS, PAYMENT)).then();
  }

  @Test
  void moneyThatNamesNonsenseIsStillListed() {
    LedgerFacts facts =
        given()
            .when(() -> webhook("order #7 / <none>", PAYMENT))
            .then(PAYMENT_RECEIVED, INVOICE_UPDATED)
            .data(INVOICE_UPDATED);
    assertThat(facts.summary().unmatched())
        .map(LedgerSummary.Unmatched::amount)
        .containsExactly(PRICE);
  }

  @Test
  void aChargebackThatNamesNobodyFindsItsPayment() {
    given(invoiced(), webhook("enr_1", PAYMENT))
        .when(() -> webhook(null, DISPUTE))
        .then(PAYMENT_CHARGED_BACK, INVOICE_UNCOVERED);
  }

  @Test
  void aChargebackThatComesBeforeItsPaymentWaitsForIt() {
    given(invoiced(), webhook(null, DISPUTE))
        .when(() -> webhook("enr_1", PAYMENT))
        .then(PAYMENT_RECEIVED, PAYMENT_CHARGED_BACK, INVOICE_UNCOVERED);
  }

  @Test
  void whatWaitsForAPaymentIsKeptFor90Days() {
    given(webhook(null, DISPUTE));
    assertThat(platform.all(PaymentIndex.KIND))
        .map(PaymentIndex.Entry::waitsUntil)
        .containsExactly(START.plus(ofDays(90)));
  }

  @Test
  void aWebhookThatNamesNobodyAndTellsNothingIsNotKept() {
    given(webhook(null, ProviderReport.NONE));
    assertThat(platform.items()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"true, PT0S", "false, PT2M"})
  void aWebhookThatTellsOnlyAPartHasTheProviderAskedAtOnce(boolean incomplete, Duration wait) {
    RecordReport.fromWebhook(
        platform.transactions(), new Provider.Notice(card("first"), "enr_1", PAYMENT, incomplete));
    assertThat(platform.all(Ledgers.KIND).get(0).schedule().next()).isEqualTo(START.plus(wait));
  }

  @Test
  void aListingOfAnyLengthIsEntered() {
    given(invoiced(), reported(ACCOUNT, eurosOneByOne(40)));
    assertThat(ledger().due()).contains(eur(160));
  }

  @Test
  void moneyBeyondFortyPaymentsIsListedAsUnmatchedOnce() {
    LedgerFacts facts =
        given(invoiced(), reported(ACCOUNT, eurosOneByOne(40)))
            .when(() -> webhook("enr_1", PAYMENT))
            .then(PAYMENT_RECEIVED, INVOICE_UPDATED)
            .data(PAYMENT_RECEIVED);
    assertThat(facts.status()).isEqualTo(InvoiceStatus.UNMATCHED);
    assertThat(given().when(() -> webhook(null, DISPUTE)).data(PAYMENT_CHARGED_BACK).enrollmentId())
        .isEqualTo(facts.enrollmentId());
  }

  @Test
  void anAttemptBeyondFortyPaymentsIsNotKept() {
    given(
        reported(ACCOUNT, eurosOneByOne(40)),
        webhook(
            "enr_1", ProviderReport.of(Payment.of(card("first"), Payment.Status.PENDING, PRICE))));
    assertThat(platform.all(Ledgers.KIND)).hasSize(1);
  }

  @Test
  void aFullLedgerStillHearsOfItsOwnPayments() {
    given(invoiced(), webhook("enr_1", PAYMENT), reported(ACCOUNT, eurosOneByOne(39)))
        .when(() -> webhook(null, DISPUTE))
        .then(PAYMENT_CHARGED_BACK, INVOICE_UNCOVERED);
  }

  private static ProviderReport eurosOneByOne(int count) {
    return new ProviderReport(
        IntStream.range(0, count).mapToObj(n -> paid("p" + n, eur(1))).toList(),
        List.of(),
        List.of());
  }

  private Provider.Notice webhook(String named, ProviderReport report) {
    Provider.Notice notice = new Provider.Notice(card("first"), named, report, false);
    RecordReport.fromWebhook(platform.transactions(), notice);
    return notice;
  }
}
