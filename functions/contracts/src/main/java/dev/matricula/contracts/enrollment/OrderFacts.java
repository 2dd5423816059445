package dev.matricula.contracts.enrollment;

import dev.matricula.contracts.payments.InvoiceOrder;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.PersonKey;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An order as others know it. Each attendee is an enrollment, with events of its own.
 *
 * @param buyer absent once erased
 * @param payBy while it is {@code pending_payment} or {@code on_account}
 * @param keep once it has ended: the part of the total that is not to be refunded
 * @param quiet the buyer gets no mail about this
 * @param nextInstalment on account: what is left to pay, once the invoice has said so
 * @param changed only on {@code order.cohort_changed}: what is new about the cohort
 */
public record OrderFacts(
    OrderId orderId,
    CohortFacts cohort,
    OrderStatus status,
    int seats,
    @Nullable Student buyer,
    List<PersonKey> owners,
    Money total,
    @Nullable Instant payBy,
    @Nullable EndReason reason,
    @Nullable Money keep,
    boolean quiet,
    @Nullable NextInstalment nextInstalment,
    @Nullable List<CohortChange> changed)
    implements SaleFacts {
  @Override
  public AccountId account() {
    return orderId.account();
  }

  @Override
  public boolean isPaidOutside() {
    return false;
  }

  @Override
  public InvoiceOrder invoice(Instant deadline) {
    return InvoiceOrder.of(this, total, deadline)
        .withSeats(seats)
        .withCreditUntil(status == OrderStatus.ON_ACCOUNT ? payBy : null);
  }
}
