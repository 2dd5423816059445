package dev.matricula.payments.actions;

import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.News;
import dev.matricula.payments.providers.Providers;
import dev.matricula.payments.store.Ledgers;
import dev.matricula.shared.events.InvoiceStatus;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.value.Unavailable;
import dev.matricula.shared.work.UnitOfWork;
import java.time.Instant;

/**
 * Decides the race between paying and expiring. An invoice closes only after every provider has
 * answered a listing that began after the deadline; while one is down, the seat stays held.
 */
public record CloseInvoice(Providers providers) {
  public InvoiceStatus handle(UnitOfWork unit, EnrollmentId id, Instant payBy) {
    if (unit.platform().now().isBefore(payBy)) {
      throw new Unavailable("The deadline has not passed by this clock");
    }
    Ledger ledger = unit.call(work -> Ledgers.getOrStart(work, id));
    if (ledger.status() == InvoiceStatus.PAID || ledger.status() == InvoiceStatus.CLOSED) {
      return ledger.status();
    }
    News news =
        providers.concerning(ledger).stream()
            .map(name -> providers.get(name).list(ledger).news())
            .reduce(News.NONE, News::plus);
    return RecordNews.inSteps(
        unit,
        id,
        news,
        (work, informed) -> Ledgers.save(work, informed.closeUnlessPaid(work.now())).status());
  }
}
