package dev.matricula.contracts.enrollment;

import static dev.matricula.contracts.Facts.ORDER;
import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.Facts.ledger;
import static dev.matricula.contracts.Facts.order;
import static dev.matricula.contracts.Facts.summary;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.matricula.contracts.payments.InvoiceOrder;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.contracts.payments.Schedule;
import dev.matricula.shared.kernel.Refusal;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SaleFactsTest {
  private static final Instant DAY = Instant.parse("2030-01-20T00:00:00Z");

  @Test
  void anAccountIsAnEnrollmentsOrAnOrders() {
    assertThat(Stream.of(enrollment("confirmed").account(), order("paid").account()))
        .map(AccountId::toString, AccountId::isOrder)
        .containsExactly(tuple("enr_1", false), tuple(ORDER.toString(), true));
  }

  @Test
  void anAccountsOrAnOrdersIdHoldsNothingThatCouldBreakAKey() {
    assertThatThrownBy(() -> new AccountId("a#b")).isInstanceOf(Refusal.class);
    assertThatThrownBy(() -> new OrderId("a#b")).isInstanceOf(Refusal.class);
  }

  @ParameterizedTest
  @CsvSource({
    "PENDING_PAYMENT, PENDING_PAYMENT",
    "ON_ACCOUNT, CONFIRMED",
    "PAID, CONFIRMED",
    "EXPIRED, EXPIRED",
    "CANCELLED, CANCELLED"
  })
  void anOrdersSeatsAreConfirmedWhileItIsPaidOrOnAccount(
      OrderStatus status, EnrollmentStatus seats) {
    assertThat(status.ofItsSeats()).isEqualTo(seats);
  }

  @Test
  void anOrdersInvoiceIsForAllItsSeatsAtOnce() {
    InvoiceOrder invoice = order("pending_payment").invoice(Instant.parse("2030-01-05T00:00:00Z"));
    assertThat(invoice.seats()).isEqualTo(3);
    assertThat(invoice.firstPart()).isEqualTo(eur(600));
    assertThat(invoice.creditUntil()).isNull();
    assertThat(order("paid").isPaidOutside()).isFalse();
  }

  @Test
  void anOrderOnAccountIsDueWhenItsCreditEnds() {
    assertThat(
            order("on_account", "pay_by", DAY)
                .invoice(Instant.parse("2030-01-05T00:00:00Z"))
                .creditUntil())
        .isEqualTo(DAY);
  }

  @Test
  void aPlansInvoiceIsForTheWholePriceAndBeginsWithItsFirstPart() {
    Schedule schedule =
        new Schedule(
            List.of(new Schedule.Part(DAY, eur(120)), new Schedule.Part(DAY, eur(80))), ofDays(7));
    InvoiceOrder invoice =
        enrollment("pending_payment", "schedule", schedule)
            .invoice(Instant.parse("2030-01-05T00:00:00Z"));
    assertThat(invoice.total()).isEqualTo(PRICE);
    assertThat(invoice.firstPart()).isEqualTo(eur(120));
  }

  @Test
  void nobodyOwesOrIsSuspendedUnlessAnEventSaysSo() {
    assertThat(
            Stream.of(
                enrollment("confirmed"),
                enrollment("confirmed", "owing", true),
                enrollment("confirmed", "owing", true, "suspended", true)))
        .map(EnrollmentFacts::isOwing, EnrollmentFacts::isSuspended)
        .containsExactly(tuple(false, false), tuple(true, false), tuple(true, true));
  }

  @ParameterizedTest
  @CsvSource({
    "open, false, false",
    "open, true, true",
    "paid, false, true",
    "closed, false, false"
  })
  void seatsAreSecuredByThePriceOrByAFirstPart(String status, boolean hasNext, boolean secured) {
    NextInstalment next = hasNext ? new NextInstalment(2, DAY, eur(80), null, false) : null;
    assertThat(ledger(status, "summary", summary("next_instalment", next)).securesSeats())
        .isEqualTo(secured);
  }
}
