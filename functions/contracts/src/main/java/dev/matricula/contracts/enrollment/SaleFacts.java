package dev.matricula.contracts.enrollment;

import dev.matricula.contracts.payments.InvoiceOrder;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.PersonKey;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an enrollment and an order both say of the sale of their seats. */
public interface SaleFacts {
  AccountId account();

  CohortFacts cohort();

  List<PersonKey> owners();

  /** Until when unpaid seats are held, or by when an order on account is to be paid. */
  @Nullable Instant payBy();

  /** Once it has ended: the part of the price that is not to be refunded. */
  @Nullable Money keep();

  boolean isPaidOutside();

  /** What there is to pay, as an invoice with that deadline would ask for it. */
  InvoiceOrder invoice(Instant deadline);
}
