package dev.matricula.payments.invoice;

import static dev.matricula.contracts.Facts.ACCOUNT;
import static dev.matricula.contracts.Facts.ORDER;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.Facts.ledger;
import static dev.matricula.contracts.Facts.student;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UPDATED;
import static dev.matricula.contracts.payments.LedgerEvents.PAYMENT_RECEIVED;
import static dev.matricula.payments.domain.Sales.day;
import static dev.matricula.payments.domain.Sales.plan;
import static dev.matricula.payments.domain.Sales.planInvoice;
import static dev.matricula.payments.domain.Steps.DEADLINE;
import static dev.matricula.payments.domain.Steps.paid;
import static dev.matricula.payments.domain.Steps.paymentOf;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.EnrollmentEvents;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.payments.PaymentsTest;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Steps;
import dev.matricula.payments.payment.Reconcile;
import dev.matricula.shared.testkit.Answer;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InstalmentRoutesTest extends PaymentsTest {
  @BeforeEach
  void annHasPaidHerFirstPart() {
    happened(planInvoice(), paymentOf(eur(100)));
  }

  @Test
  void aStudentSeesHerInstalments() {
    given(after(ofDays(33)));
    Answer invoice = student("ann").get(ANN + "/invoice").expect(200);
    assertThat(invoice.each("instalments", "status")).containsExactly("paid", "overdue", "open");
    assertThat(invoice.text("instalments.1"))
        .isEqualToIgnoringWhitespace(
            """
            {"number": 2, "due_at": "2030-02-02T00:00:00Z",
             "amount": {"amount": 10000, "currency": "EUR"}, "status": "overdue"}
            """);
  }

  @Test
  void staffMoveAPartAndTheEventSaysWhatIsNext() {
    Outcome moved =
        given().when(() -> change("2", Map.of("due_at", day(70)))).then(INVOICE_UPDATED);
    assertThat(moved.answer().each("instalments", "due_at"))
        .map(Instant::parse)
        .containsExactly(day(2), day(70), day(62));
    assertThat(moved.data(INVOICE_UPDATED).summary().nextInstalment())
        .isEqualTo(new NextInstalment(3, day(62), eur(100), day(69), false));
  }

  @Test
  void staffWaiveAPart() {
    Answer invoice = change("3", Map.of("waived", true)).expect(200);
    assertThat(invoice.each("instalments", "status")).containsExactly("paid", "open", "waived");
    assertThat(invoice.number("due.amount")).isEqualTo(10000);
  }

  @Test
  void aStudentCannotWaiveHerOwn() {
    given()
        .when(() -> student("ann").patch(ANN + "/instalments/2", Map.of("waived", true)))
        .thenRefused("forbidden");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {}                                                 | due_at
          {"waived": false}                                  | waived
          {"waived": "yes"}                                  | waived
          {"due_at": "soon"}                                 | due_at
          {"due_at": "2029-01-01T00:00:00Z"}                 | due_at
          {"due_at": "2030-03-01T00:00:00Z", "waived": true} | due_at
          {"waived": true, "amount": 1}                      | amount
          """)
  void badInputNamesItsFieldAndChangesNothing(String body, String field) {
    Ledger before = ledger();
    Answer answer = given().when(() -> change("2", body)).thenRefused("invalid").answer();
    assertThat(answer.text("field")).isEqualTo(field);
    assertThat(ledger()).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "4", "-1", "two", "99999999999"})
  void aNumberThatNoPartHasIsNotFound(String number) {
    given().when(() -> change(number, Map.of("waived", true))).thenRefused("not_found");
  }

  @ParameterizedTest
  @ValueSource(strings = {"enr_2", "ord_1"})
  void anEnrollmentWithNoInvoiceHasNoInstalmentsAndNorHasAnOrder(String id) {
    given(invoiced(ORDER.account()))
        .when(() -> staff().patch("/enrollments/" + id + "/instalments/1", Map.of("waived", true)))
        .thenRefused("not_found");
  }

  @Test
  void theSagaIsToldThatASecuredInvoiceIsPaidAndNoProviderIsAsked() {
    given(stripe.goesDown(), after(ofDays(2)));
    Answer issued =
        command(
            "issue_invoice",
            new IssueInvoice(ACCOUNT, plan("pending_payment").invoice(Steps.DEADLINE)));
    assertThat(issued.text("status")).isEqualTo("paid");
    assertThat(new CloseInvoice(ACCOUNT, DEADLINE).handle(platform.transactions(), providers))
        .isEqualTo(InvoiceStatus.PAID);
  }

  @Test
  void aLatePartIsLookedForAtTheProvidersAtOnce() {
    given(
            stripe.knows(paid("second", eur(100))),
            heard(EnrollmentEvents.INSTALMENT_OVERDUE, 4, plan("confirmed")))
        .when(this::sweep)
        .then(PAYMENT_RECEIVED, INVOICE_UPDATED);
  }

  private Ledger sweep() {
    new Reconcile(providers).handle(platform.transactions());
    return ledger();
  }

  private Answer change(String number, Object body) {
    return staff().patch(ANN + "/instalments/" + number, body);
  }
}
