package dev.matricula.payments.refund;

import dev.matricula.payments.domain.Corrections;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Refund;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.List;

/**
 * Sends back money that the school keeps. It makes one refund for each payment that the amount
 * spans.
 */
public final class RefundByStaff {
  private RefundByStaff() {}

  public static List<Refund> handle(UnitOfWork work, Ledger before, Money amount, String reason) {
    Ledger after = Ledgers.save(work, new Corrections(before, work.now()).refund(amount, reason));
    return after.movements().refunds().stream().skip(before.movements().refunds().size()).toList();
  }
}
