package dev.matricula.contracts.payments;

import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.Facts.keysOf;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.ZoneId;
import org.junit.jupiter.api.Test;

class InvoiceOrderTest {
  @Test
  void aHeldSeatIsInvoicedAtItsPriceOnItsCohortsTerms() {
    assertThat(
            enrollment("pending_payment", "pay_by", "2030-01-05T00:00:00Z")
                .invoice(Instant.parse("2030-01-05T00:00:00Z")))
        .isEqualTo(
            new InvoiceOrder(
                PRICE,
                Instant.parse("2030-01-05T00:00:00Z"),
                "Systems",
                ZoneId.of("UTC"),
                keysOf("ann"),
                ofDays(2),
                null,
                null,
                null));
  }

  @Test
  void anEnrollmentWithNoDeadlineIsGivenOne() {
    assertThat(enrollment("cancelled").invoice(Instant.EPOCH).payBy()).isEqualTo(Instant.EPOCH);
  }
}
