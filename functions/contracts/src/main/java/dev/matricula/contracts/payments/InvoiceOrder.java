package dev.matricula.contracts.payments;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.enrollment.CohortFacts;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.PersonKey;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Asks for an invoice for a held seat. A saga of release 1.0.0 gives no {@code window}. */
public record InvoiceOrder(
    Money total,
    Instant payBy,
    String cohortTitle,
    ZoneId timeZone,
    List<PersonKey> owners,
    @Nullable Duration window) {
  public static InvoiceOrder of(EnrollmentFacts held) {
    return of(held, requireNonNull(held.payBy()));
  }

  public static InvoiceOrder of(EnrollmentFacts enrollment, Instant payBy) {
    CohortFacts cohort = enrollment.cohort();
    return new InvoiceOrder(
        enrollment.price(),
        payBy,
        cohort.title(),
        cohort.timeZone(),
        enrollment.owners(),
        cohort.paymentWindow());
  }
}
