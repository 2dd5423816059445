package dev.matricula.payments.payment;

import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_PAID;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UPDATED;
import static dev.matricula.contracts.payments.LedgerEvents.PAYMENT_REASSIGNED;
import static dev.matricula.contracts.payments.LedgerEvents.PAYMENT_RECEIVED;
import static dev.matricula.payments.domain.Steps.paid;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.payments.PaymentsTest;
import dev.matricula.payments.domain.ProviderReport;
import dev.matricula.shared.testkit.Answer;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AssignPaymentTest extends PaymentsTest {
  private static final AccountId NOBODY = new AccountId("enr_nobody");

  @BeforeEach
  void moneyNamesAnUnknownEnrollment() {
    given(invoiced(), invoiced(BOBS), reported(NOBODY, ProviderReport.of(paid("stray", PRICE))));
  }

  @Test
  void itLeavesOneLedgerAndPaysTheOther() {
    Answer answer =
        given()
            .when(() -> assign("enr_1"))
            .then(PAYMENT_REASSIGNED, INVOICE_UPDATED, PAYMENT_RECEIVED, INVOICE_PAID)
            .answer();
    assertThat(answer.text("enrollment_id")).isEqualTo("enr_1");
  }

  @Test
  void assigningAgainChangesNothing() {
    assertThat(given(assign("enr_1")).when(() -> assign("enr_1")).then().answer().text("status"))
        .isEqualTo("paid");
  }

  @Test
  void assigningIsFinal() {
    given(assign("enr_1")).when(() -> assign("enr_2")).thenRefused("not_found");
  }

  @Test
  void aLateReportUnderItsOldNameDoesNotCountItAgain() {
    given(assign("enr_1"))
        .when(() -> reported(NOBODY, ProviderReport.of(paid("stray", PRICE))))
        .then();
  }

  @Test
  void anUnknownEnrollmentIsRefusedByName() {
    assertThat(assign("enr_typo").expect(404).text("field")).isEqualTo("enrollment_id");
  }

  @Test
  void itStaysWhereItIsIfTheInvoiceCannotTakeIt() {
    given(transfer(BOB, "T1", PRICE)).when(() -> assign("enr_2")).thenRefused("invoice_not_open");
  }

  private Answer assign(String to) {
    return staff()
        .post("/enrollments/enr_nobody/payments/stray/assign", Map.of("enrollment_id", to));
  }
}
