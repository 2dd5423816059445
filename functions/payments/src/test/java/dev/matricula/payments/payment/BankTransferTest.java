package dev.matricula.payments.payment;

import static dev.matricula.contracts.Facts.ACCOUNT;
import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_PAID;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UPDATED;
import static dev.matricula.contracts.payments.LedgerEvents.PAYMENT_RECEIVED;
import static dev.matricula.contracts.payments.LedgerEvents.PAYMENT_VOIDED;
import static dev.matricula.payments.domain.Steps.paid;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.payments.PaymentsTest;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.PaymentRef;
import dev.matricula.payments.domain.ProviderReport;
import dev.matricula.shared.testkit.Answer;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BankTransferTest extends PaymentsTest {
  @BeforeEach
  void annAndBobHaveInvoices() {
    given(invoiced(), invoiced(BOBS));
  }

  @Test
  void aTransferPaysTheInvoice() {
    given().when(() -> transfer(ANN, "T1", PRICE).expect(201)).then(PAYMENT_RECEIVED, INVOICE_PAID);
  }

  @Test
  void aTransferNeedsAnInvoice() {
    given(reported(new AccountId("enr_3"), ProviderReport.of(paid("stray", PRICE))))
        .when(() -> transfer("/enrollments/enr_3", "T1", PRICE))
        .thenRefused("not_found");
  }

  @ParameterizedTest
  @ValueSource(strings = {"TR-100", "tr-100 ", "TR - 100", "TR\u2013100", "\uFF34R-100\u200B"})
  void aReferenceCountsOnceInTheWholeSchoolHoweverItIsRetyped(String retyped) {
    given(transfer(ANN, "TR-100", eur(50))).when(() -> transfer(ANN, retyped, eur(50))).then();
    given().when(() -> transfer(BOB, retyped, eur(50))).thenRefused("reference_used");
  }

  @Test
  void anotherReferenceIsAnotherTransfer() {
    given(transfer(ANN, "T1", eur(50)))
        .when(() -> transfer(ANN, "T2", eur(50)))
        .then(PAYMENT_RECEIVED, INVOICE_UPDATED);
  }

  @Test
  void aRepeatMustAgreeInItsAmountAndInAnyDateThatItGives() {
    given(transferDated("2029-12-30")).when(() -> transferDated("2029-12-30")).then();
    given().when(() -> transfer(ANN, "T1", PRICE)).then();
    given().when(() -> transferDated("2029-12-29")).thenRefused("reference_used");
    given().when(() -> transfer(ANN, "T1", eur(199))).thenRefused("reference_used");
  }

  @Test
  void aValueDateMayBeTomorrowAtTheLatestAndIsBooked() {
    given().when(() -> transferDated("2030-01-03")).thenRefused("invalid");
    given(transferDated("2030-01-02"));
    assertThat(staff().get("/ledger").each("items", "value_date")).containsExactly("2030-01-02");
  }

  @ParameterizedTest
  @ValueSource(strings = {"INV%2F7%20a+b", "inv_7a_b"})
  void aTransferIsVoidedOnceByItsReferenceEscapedOrWithUnderscores(String inPath) {
    Answer answer =
        given(transfer(ANN, "INV/7 a+b", PRICE))
            .when(() -> voided(inPath))
            .then(PAYMENT_VOIDED, INVOICE_UPDATED)
            .answer();
    assertThat(answer.each("payments", "status")).containsExactly("voided");
    given().when(() -> voided(inPath)).then();
  }

  @Test
  void aVoidedTransfersReferenceIsFreeAgain() {
    given(transfer(ANN, "t 1", PRICE), voided("T1"))
        .when(() -> transfer(BOB, "T1", PRICE))
        .then(PAYMENT_RECEIVED, INVOICE_PAID);
  }

  @Test
  void aTransferThatNeverWasCannotBeVoided() {
    given(transfer(ANN, "T1", eur(1)), transfer(ANN, "T2", eur(1)), voided("T2"))
        .when(() -> voided("T3"))
        .thenRefused("not_found");
  }

  @Test
  void aReferenceThatWasFiledAsTypedIsTakenUntilItIsVoided() {
    given(filedAsTyped(ACCOUNT, "t 1"))
        .when(() -> transfer(BOB, "t 1", PRICE))
        .thenRefused("reference_used");
    given(voided("t1"))
        .when(() -> transfer(BOB, "t 1", PRICE))
        .then(PAYMENT_RECEIVED, INVOICE_PAID);
  }

  @Test
  void voidingItDoesNotFreeAnotherEnrollmentsSpellingOfIt() {
    given(filedAsTyped(ACCOUNT, "t 1"), filedAsTyped(BOBS, "T1"), voided("t1"))
        .when(() -> transfer(ANN, "T1", PRICE))
        .thenRefused("reference_used");
  }

  /** As release 1.0.0 stored a transfer. */
  private Ledger filedAsTyped(AccountId id, String reference) {
    return reported(
        id,
        ProviderReport.of(
            Payment.of(
                new PaymentRef(PaymentRef.BANK, reference), Payment.Status.SUCCEEDED, PRICE)));
  }

  private Answer transferDated(String date) {
    return staff()
        .post(ANN + "/payments", Map.of("reference", "T1", "amount", PRICE, "value_date", date));
  }

  private Answer voided(String reference) {
    return staff().post(ANN + "/payments/" + reference + "/void", Map.of("reason", "A typo"));
  }
}
