package dev.matricula.payments.ledger;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.payments.domain.Steps.cancellationOfAPricePaidOutside;
import static dev.matricula.payments.domain.Steps.chargebackOf;
import static dev.matricula.payments.domain.Steps.disputeWonOver;
import static dev.matricula.payments.domain.Steps.invoiceOf;
import static dev.matricula.payments.domain.Steps.paymentOf;
import static dev.matricula.payments.domain.Steps.refundIs;
import static dev.matricula.payments.domain.Steps.refusalOfRefund;
import static dev.matricula.payments.domain.Steps.settlingOfRefund;
import static dev.matricula.payments.domain.Steps.staffRefundOf;
import static dev.matricula.payments.domain.Steps.transferOf;
import static dev.matricula.payments.domain.Steps.voidingOf;
import static dev.matricula.payments.ledger.Scenario.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.payments.domain.Refund;
import dev.matricula.payments.ledger.Scenario.Step;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What each change of a ledger puts in the school's book. */
class BookingTest {
  private final Scenario paid = given(invoiceOf(eur(200)), paymentOf(eur(200)));
  private final Scenario refunding = paid.and(staffRefundOf(eur(50)));

  @Test
  void aPaymentIsBookedWithItsProvidersId() {
    assertThat(booked(given().when(paymentOf(eur(200)))))
        .containsExactly("PAYMENT 200.00 EUR stripe first of first");
  }

  @Test
  void aRefundIsBookedOnlyWhenItHasSucceeded() {
    assertThat(booked(paid.when(staffRefundOf(eur(50))))).isEmpty();
    assertThat(booked(refunding.when(refundIs(1, Refund.Status.FAILED)))).isEmpty();
    assertThat(booked(refunding.when(refundIs(1, Refund.Status.SUCCEEDED))))
        .containsExactly("REFUND 50.00 EUR stripe re_enr_1_r1-1 of first");
  }

  @Test
  void aRefundThatComesBackIsReversed() {
    assertThat(
            booked(
                refunding
                    .and(refundIs(1, Refund.Status.SUCCEEDED))
                    .when(refundIs(1, Refund.Status.FAILED))))
        .containsExactly("REFUND_REVERSAL 50.00 EUR stripe re_enr_1_r1-1 of first");
  }

  @ParameterizedTest
  @CsvSource({"OUT-9, OUT-9", ", enr_1_r1"})
  void aRefundThatStaffSentIsBookedToTheBank(String typed, String reference) {
    assertThat(booked(refunding.and(refusalOfRefund(1)).when(settlingOfRefund(1, typed))))
        .containsExactly("REFUND 50.00 EUR bank " + reference + " of first");
  }

  @Test
  void aChargebackIsBookedAndReversedIfTheDisputeIsWon() {
    assertThat(booked(paid.when(chargebackOf(eur(30)))))
        .containsExactly("CHARGEBACK 30.00 EUR stripe dispute of first");
    assertThat(booked(paid.and(chargebackOf(eur(30))).when(disputeWonOver(eur(30)))))
        .containsExactly("CHARGEBACK_REVERSAL 30.00 EUR stripe dispute of first");
  }

  @Test
  void aVoidedTransferIsReversed() {
    assertThat(booked(given(transferOf("T1", eur(200))).when(voidingOf("T1"))))
        .containsExactly("PAYMENT_REVERSAL 200.00 EUR bank T1 of T1");
  }

  @Test
  void aPricePaidOutsideIsNotInTheBookButItsRefundIs() {
    Step end = cancellationOfAPricePaidOutside(eur(200), eur(150));
    assertThat(booked(given().when(end))).isEmpty();
    assertThat(booked(given(end).when(voidingOf("outside")))).isEmpty();
    assertThat(booked(given(end).when(settlingOfRefund(1, "OUT-9"))))
        .containsExactly("REFUND 50.00 EUR bank OUT-9 of outside");
  }

  private static List<String> booked(Scenario.Outcome outcome) {
    return outcome.changes().stream()
        .flatMap(change -> Stream.ofNullable(change.booked()))
        .map(
            line ->
                "%s %s %s %s of %s"
                    .formatted(
                        line.type(),
                        line.amount().plain(),
                        line.provider(),
                        line.reference(),
                        line.paymentId()))
        .toList();
  }
}
