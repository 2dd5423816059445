package dev.matricula.payments.payment;

import dev.matricula.payments.domain.Corrections;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.shared.unitofwork.UnitOfWork;

/** Staff decide that the school keeps what the rules had left to them. */
public final class KeepMoney {
  private KeepMoney() {}

  public static Ledger handle(UnitOfWork work, Ledger ledger) {
    return Ledgers.save(work, new Corrections(ledger, work.now()).keep());
  }
}
