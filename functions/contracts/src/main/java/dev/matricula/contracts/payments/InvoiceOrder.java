package dev.matricula.contracts.payments;

import dev.matricula.contracts.enrollment.CohortFacts;
import dev.matricula.contracts.enrollment.SaleFacts;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.PersonKey;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Asks for an invoice for held seats. A saga of release 1.0.0 gives no field after {@code owners}.
 *
 * @param schedule absent for one payment
 * @param seats of an order
 * @param creditUntil the order is on account, and due then
 */
@RecordBuilder
public record InvoiceOrder(
    Money total,
    Instant payBy,
    String cohortTitle,
    ZoneId timeZone,
    List<PersonKey> owners,
    @Nullable Duration window,
    @Nullable Schedule schedule,
    @Nullable Integer seats,
    @Nullable Instant creditUntil)
    implements InvoiceOrderBuilder.With {
  public static InvoiceOrder of(SaleFacts sale, Money total, Instant payBy) {
    CohortFacts cohort = sale.cohort();
    return InvoiceOrderBuilder.builder()
        .total(total)
        .payBy(payBy)
        .cohortTitle(cohort.title())
        .timeZone(cohort.timeZone())
        .owners(sale.owners())
        .window(cohort.paymentWindow())
        .build();
  }

  public InvoiceOrder withoutSchedule() {
    return withSchedule(null);
  }

  /** All of the total, unless there are instalments. */
  public Money firstPart() {
    return schedule == null ? total : schedule.parts().get(0).amount();
  }
}
