package dev.matricula.payments.actions;

import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.News;
import dev.matricula.payments.domain.PaymentRef;
import dev.matricula.payments.domain.Watch;
import dev.matricula.payments.providers.Provider;
import dev.matricula.payments.store.Ledgers;
import dev.matricula.payments.store.PaymentIndex;
import dev.matricula.shared.value.Digest;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.value.Lists;
import dev.matricula.shared.value.Rules;
import dev.matricula.shared.work.UnitOfWork;
import dev.matricula.shared.work.Work;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** Enters what a provider or staff report. A payment is counted once, and in one ledger. */
public final class RecordNews {
  /** So many payments fit one transaction, with their events and entries. */
  private static final int AT_ONCE = 10;

  private RecordNews() {}

  public static void fromWebhook(Work work, Provider.Notice notice) {
    Optional<EnrollmentId> ledger =
        PaymentIndex.ledgerOf(work, notice.payment())
            .or(() -> Optional.ofNullable(notice.enrollment()).map(RecordNews::ledgerNamed));
    if (ledger.isPresent()) {
      handle(work, ledger.get(), notice.news());
      if (notice.incomplete()) {
        Ledgers.rewatch(
            work, ledger.get(), stored -> Optional.of(new Watch(work.now(), work.now())));
      }
    } else if (!notice.news().equals(News.NONE)) {
      News waiting = PaymentIndex.waitingFor(work, notice.payment()).plus(notice.news());
      work.put(
          PaymentIndex.KIND,
          new PaymentIndex.Entry(
              notice.payment(), null, waiting, work.now().plus(PaymentIndex.PATIENCE)));
    }
  }

  /** Enters a listing of any length. {@code last} commits with the end of it. */
  static <T> T inSteps(
      UnitOfWork unit, EnrollmentId id, News news, BiFunction<Work, Ledger, T> last) {
    List<List<PaymentRef>> steps = Lists.chunks(news.subjects(), AT_ONCE);
    for (List<PaymentRef> step : steps.subList(0, Math.max(0, steps.size() - 1))) {
      unit.call(work -> handle(work, id, news.about(step)));
    }
    News rest = steps.isEmpty() ? news : news.about(steps.get(steps.size() - 1));
    return unit.call(work -> last.apply(work, handle(work, id, rest)));
  }

  static Ledger handle(Work work, EnrollmentId id, News news) {
    work.prefetch(
        Lists.plus(news.subjects().stream().map(PaymentIndex::key).toList(), Ledgers.key(id)));
    List<PaymentRef> ours =
        news.subjects().stream()
            .filter(ref -> PaymentIndex.ledgerOf(work, ref).orElse(id).equals(id))
            .toList();
    News all = news.about(ours);
    for (PaymentRef ref : ours) {
      all = all.plus(PaymentIndex.waitingFor(work, ref));
      work.put(PaymentIndex.KIND, new PaymentIndex.Entry(ref, id, null, null));
    }
    return Ledgers.save(work, Ledgers.getOrStart(work, id).record(all, work.now()));
  }

  /** Money is kept on record even if what it names could never be an enrollment's id. */
  private static EnrollmentId ledgerNamed(String named) {
    return new EnrollmentId(Rules.isId(named) ? named : "unknown_" + Digest.hex(named));
  }
}
