package dev.matricula.notifications.mail;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.Facts.order;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_CLOSED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_PAID;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UPDATED;
import static dev.matricula.contracts.payments.LedgerEvents.PAYMENT_REFUNDED;
import static dev.matricula.contracts.payments.LedgerEvents.PAYMENT_VOIDED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.matricula.contracts.Facts;
import dev.matricula.contracts.enrollment.OrderEvents;
import dev.matricula.contracts.enrollment.OrderFacts;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.contracts.payments.LedgerFacts.RefundCause;
import dev.matricula.contracts.payments.LedgerSummary.Owed;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.outbox.EventType;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** About Bea's order ord_1, of three seats for EUR 600. */
class BuyerMailTest extends MailTest {
  private static final String PLACED = "Your order for Systems is placed";
  private static final String ON_ACCOUNT = "Your order for Systems is on account";
  private static final String PAID = "Your order for Systems is paid";
  private static final Student MOVED =
      Facts.changed(Facts.student("bea"), "email", "bea@new.example");

  @Test
  void aPlacedOrderGivesItsSeatsTotalDeadlineAndPayLink() {
    when(this::ordersInvoiceIssued).thenNothingIsSent();
    Sent mail = when(this::placed).thenSent(PLACED);
    assertThat(mail.text())
        .contains("Seats: 3. Total: €600.00.", "€600.00 by 3 January", ORDERS_PAY_LINK);
    assertThat(mail.mail().get(0).to()).isEqualTo(Facts.student("bea").email());
  }

  static List<Arguments> steps() {
    return List.of(
        arguments(
            OrderEvents.REMINDED,
            "pending_payment",
            "Reminder: pay for your order for Systems",
            true),
        arguments(
            OrderEvents.EXTENDED,
            "pending_payment",
            "More time to pay for your order for Systems",
            true),
        arguments(OrderEvents.PAID, "paid", PAID, false),
        arguments(
            OrderEvents.SEATS_RELEASED, "paid", "Your order for Systems has fewer seats", false),
        arguments(OrderEvents.EXPIRED, "expired", "Your order for Systems has expired", false),
        arguments(
            OrderEvents.CANCELLED, "cancelled", "Your order for Systems is cancelled", false));
  }

  @ParameterizedTest
  @MethodSource("steps")
  void eachStepOfAnOrderIsMailedWithoutTheClassroom(
      EventType<OrderFacts> type, String status, String subject, boolean asks) {
    given(placed(), ordersInvoiceIssued());
    String text = when(() -> heard(type, 2, order(status))).thenSent(subject).text();
    assertThat(text).doesNotContain(CLASSROOM);
    assertThat(text.contains(ORDERS_PAY_LINK)).isEqualTo(asks);
  }

  static List<Arguments> stepsOnAccount() {
    return List.of(
        arguments(OrderEvents.ON_ACCOUNT, ON_ACCOUNT),
        arguments(OrderEvents.EXTENDED, "A new due date for your order for Systems"),
        arguments(OrderEvents.REMINDED, "Reminder: your order for Systems is due soon"),
        arguments(OrderEvents.OVERDUE, "Your order for Systems is overdue"));
  }

  @ParameterizedTest
  @MethodSource("stepsOnAccount")
  void anOrderOnAccountIsAskedForWhatIsLeftByItsOwnDate(
      EventType<OrderFacts> type, String subject) {
    given(placed(), ordersInvoiceIssued());
    when(() -> heard(type, 2, onAccount())).thenNothingIsSent();
    assertThat(when(() -> credited("due", eur(450), "pay_by", third(2))).thenSent(subject).text())
        .contains("€450.00", "3 January", ORDERS_PAY_LINK)
        .doesNotContain("3 February", CLASSROOM);
  }

  @ParameterizedTest
  @MethodSource("stepsOnAccount")
  void anOrderOnAccountThatIsPaidIsNotAskedFor(EventType<OrderFacts> type) {
    given(ordersInvoiceIssued(), heard(INVOICE_PAID, 3, ordersLedger("paid")));
    when(() -> heard(type, 2, onAccount())).thenNothingIsSent();
    when(() -> heard(OrderEvents.PAID, 3, order("paid"))).thenSent(PAID);
  }

  @ParameterizedTest
  @MethodSource("stepsOnAccount")
  void anOrderOnAccountThatHasEndedIsNotAskedFor(EventType<OrderFacts> type) {
    given(ordersInvoiceIssued(), credited(), heard(OrderEvents.CANCELLED, 3, order("cancelled")));
    when(() -> heard(type, 2, onAccount())).thenNothingIsSent();
  }

  @Test
  void moneyThatCameBeforeTheInvoiceDoesNotDropTheLetterAboutCredit() {
    given(heard(INVOICE_UPDATED, 1, ordersLedger("unmatched")));
    when(() -> heard(OrderEvents.ON_ACCOUNT, 2, onAccount())).thenNothingIsSent();
    assertThat(when(() -> given(ordersInvoiceIssued(), credited())).text())
        .contains(ORDERS_PAY_LINK);
  }

  @Test
  void moneyThatIsOnItsWayIsNotAskedForOnAccount() {
    given(ordersInvoiceIssued(), credited("processing", true));
    assertThat(when(() -> heard(OrderEvents.ON_ACCOUNT, 2, onAccount())).text())
        .doesNotContain("Please pay", ORDERS_PAY_LINK);
    when(() -> heard(OrderEvents.EXTENDED, 3, onAccount())).thenNothingIsSent();
  }

  @Test
  void anOrderThatHasBeenGivenMoreTimeIsNotCalledOverdue() {
    given(ordersInvoiceIssued(), credited());
    when(() -> heard(OrderEvents.OVERDUE, 4, onAccount("pay_by", third(2)))).thenNothingIsSent();
  }

  @Test
  void anOrderThatOwesAgainIsNotCalledPaid() {
    given(ordersInvoiceIssued(), credited(), heard(OrderEvents.REMINDED, 4, onAccount()));
    when(() -> heard(OrderEvents.PAID, 3, order("paid"))).thenNothingIsSent();
  }

  @Test
  void aFreeOrderIsConfirmedWithNoTalkOfPaying() {
    Sent mail = when(() -> heard(OrderEvents.PAID, 1, order("paid", "total", eur(0))));
    assertThat(mail.thenSent("Your order for Systems is confirmed").text())
        .doesNotContain("paid", "€");
  }

  @Test
  void aVoidedTransferWaitsUntilTheOrderIsUnpaidAgain() {
    given(ordersInvoiceIssued(), heard(OrderEvents.PAID, 2, order("paid")));
    when(() -> heard(PAYMENT_VOIDED, 3, ordersLedger("open"))).thenNothingIsSent();
    when(() -> heard(OrderEvents.REOPENED, 3, order("pending_payment")))
        .thenSent("Your order for Systems is not paid for yet");
  }

  @Test
  void releasedSeatsAreNotAskedForEvenBeforeTheLedgerKnows() {
    given(
        placed(),
        ordersInvoiceIssued(),
        heard(INVOICE_UPDATED, 2, ordersLedger("open", "due", eur(600))));
    OrderFacts smaller = order("pending_payment", "seats", 2, "total", eur(400));
    assertThat(when(() -> heard(OrderEvents.SEATS_RELEASED, 2, smaller)).text())
        .contains("Seats: 2. Total: €400.00.");
    assertThat(when(() -> heard(OrderEvents.REMINDED, 3, smaller)).text())
        .contains("please pay €400.00");
  }

  @ParameterizedTest
  @CsvSource({
    "SEATS_RELEASED, fewer seats",
    "EXCESS, more than was due",
    "ENROLLMENT_ENDED, has ended"
  })
  void aRefundOfAnOrderSaysWhy(RefundCause cause, String why) {
    given(heard(OrderEvents.PAID, 2, order("paid")));
    Sent mail = when(() -> heard(PAYMENT_REFUNDED, 4, ofTheOrder(refundOf(eur(200), cause, null))));
    assertThat(mail.thenSent("We have refunded €200.00 of your order for Systems").text())
        .contains(why);
  }

  @Test
  void aCancellationOfAPaidOrderWaitsToSayWhatIsComingBack() {
    given(
        heard(INVOICE_PAID, 2, ordersLedger("paid", "kept", 60000)),
        heard(OrderEvents.CANCELLED, 3, order("cancelled")));
    List<Owed> owed = List.of(new Owed(Owed.Status.PENDING, eur(600)));
    assertThat(when(() -> heard(INVOICE_CLOSED, 3, ordersLedger("closed", "owed", owed))).text())
        .contains("€600.00 is coming back");
  }

  @Test
  void aBuyerIsToldOfAMovedStartButNotOfTheClassroom() {
    when(() -> cohortChanged(2, "classroom_url")).thenNothingIsSent();
    assertThat(when(() -> cohortChanged(3, "starts_at", "classroom_url")).text())
        .contains("now starts on")
        .doesNotContain("link", CLASSROOM);
  }

  @Test
  void aNewAddressIsToldWhereTheOrderStands() {
    given(placed(), ordersInvoiceIssued());
    when(() -> heard(OrderEvents.CORRECTED, 2, order("pending_payment", "buyer", MOVED)))
        .thenSent(PLACED);
    given(credited(), heard(OrderEvents.ON_ACCOUNT, 3, onAccount("buyer", MOVED)));
    when(() -> heard(OrderEvents.CORRECTED, 4, onAccount())).thenSent(ON_ACCOUNT);
  }

  @Test
  void anErasedBuyerGetsNoMailAndIsNotKept() {
    given(placed(), heard(OrderEvents.ERASED, 3, order("paid", "buyer", null)));
    when(() -> heard(OrderEvents.PAID, 2, order("paid"))).thenNothingIsSent();
    assertThat(platform.items().get(0).json()).doesNotContain("bea@", "Student");
  }

  private Event placed() {
    return heard(OrderEvents.PLACED, 1, order("pending_payment"));
  }

  private Event credited(Object... changesToTheSummary) {
    Object[] onAccount =
        Stream.concat(Stream.of("next_instalment", CREDIT), Stream.of(changesToTheSummary))
            .toArray();
    return heard(INVOICE_UPDATED, 2, ordersLedger("open", onAccount));
  }

  private static OrderFacts onAccount(Object... changes) {
    return Facts.changed(order("on_account", "next_instalment", CREDIT), changes);
  }

  private void cohortChanged(long version, String... changed) {
    heard(OrderEvents.COHORT_CHANGED, version, order("paid", "changed", List.of(changed)));
  }
}
