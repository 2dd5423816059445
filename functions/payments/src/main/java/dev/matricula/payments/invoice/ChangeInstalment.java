package dev.matricula.payments.invoice;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Rescheduling;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Staff move the date of an instalment, or waive what is left of it. */
record ChangeInstalment(int number, @Nullable Instant dueAt) {
  /** With no date, it is waived. */
  Ledger handle(UnitOfWork work, AccountId id) {
    if (id.isOrder()) {
      throw Refusal.notFound("instalment");
    }
    Rescheduling part = new Rescheduling(Ledgers.invoiced(work, id), number, work.now());
    return Ledgers.save(work, dueAt == null ? part.waive() : part.move(dueAt));
  }
}
