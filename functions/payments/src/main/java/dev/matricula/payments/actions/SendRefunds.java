package dev.matricula.payments.actions;

import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.News;
import dev.matricula.payments.domain.Refund;
import dev.matricula.payments.providers.Provider;
import dev.matricula.payments.providers.Providers;
import dev.matricula.payments.store.Ledgers;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.value.Unavailable;
import dev.matricula.shared.work.Failures;
import dev.matricula.shared.work.UnitOfWork;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Sends the refunds that a ledger has decided on. The provider is asked first whether it has each
 * already, since it forgets an idempotency key after a day.
 */
public record SendRefunds(Providers providers) {
  public void handle(UnitOfWork unit, EnrollmentId id) {
    Ledger ledger = unit.call(work -> Ledgers.getOrStart(work, id));
    Map<String, List<Refund>> unsent =
        ledger.movements().refunds().stream()
            .filter(Refund::awaitsSending)
            .collect(
                Collectors.groupingBy(
                    refund -> refund.payment().provider(), TreeMap::new, Collectors.toList()));
    News news = News.NONE;
    for (Map.Entry<String, List<Refund>> each : unsent.entrySet()) {
      try {
        Provider provider = providers.get(each.getKey());
        List<Refund.Report> known = provider.list(ledger).news().refunds();
        for (Refund refund : each.getValue()) {
          news =
              news.plus(
                  News.of(
                      known.stream()
                          .filter(report -> refund.reference().equals(report.reference()))
                          .findFirst()
                          .orElseGet(() -> provider.refund(id, refund))));
        }
      } catch (Unavailable down) {
        unit.log(
            "WARN", "refund_waits", Failures.describe(down)); // the sweep tries again each minute
      }
    }
    RecordNews.inSteps(unit, id, news, (work, informed) -> informed);
  }
}
