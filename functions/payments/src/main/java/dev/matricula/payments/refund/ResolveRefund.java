package dev.matricula.payments.refund;

import dev.matricula.payments.domain.Corrections;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Refund;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.shared.unitofwork.UnitOfWork;
import org.jspecify.annotations.Nullable;

/** What staff do about a refund that has not arrived. */
public final class ResolveRefund {
  private ResolveRefund() {}

  /** They have sent it by bank. */
  public static Refund settle(
      UnitOfWork work, Ledger ledger, String id, @Nullable String reference) {
    return Ledgers.save(work, new Corrections(ledger, work.now()).settle(id, reference)).refund(id);
  }

  /** Its provider is to be asked again. */
  public static Refund retry(UnitOfWork work, Ledger ledger, String id) {
    return Ledgers.save(work, new Corrections(ledger, work.now()).retry(id)).refund(id);
  }
}
