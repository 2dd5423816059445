package dev.matricula.payments.store;

import static java.util.Objects.requireNonNull;

import dev.matricula.payments.domain.Invoice;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Movements;
import dev.matricula.payments.domain.Refund;
import dev.matricula.payments.domain.Watch;
import dev.matricula.shared.events.EventType;
import dev.matricula.shared.events.Events;
import dev.matricula.shared.events.LedgerFacts;
import dev.matricula.shared.store.Due;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.work.Work;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Ledgers. Saving one publishes and books whatever differs from the one that was read. */
public final class Ledgers {
  public static final String REFUNDS_TO_SEND = "refunds";
  public static final String TO_RECONCILE = "reconcile";

  /** {@code revision} counts the ledger's events. */
  public record Stored(Ledger ledger, long revision, @Nullable Watch watch) {}

  public static final Kind<Stored> KIND =
      Kind.of("ledger", Stored.class, stored -> key(stored.ledger().id())).dueWhen(Ledgers::due);

  private Ledgers() {}

  public static Key key(EnrollmentId id) {
    return new Key("ledger#" + id, "ledger");
  }

  public static Optional<Ledger> find(Work work, EnrollmentId id) {
    return work.find(KIND, key(id)).map(Stored::ledger);
  }

  public static Ledger getOrStart(Work work, EnrollmentId id) {
    return stored(work, id).ledger();
  }

  public static Ledger save(Work work, Ledger ledger) {
    Stored old = stored(work, ledger.id());
    if (!ledger.equals(old.ledger())) {
      long revision = old.revision();
      for (LedgerChange change : LedgerChange.between(old.ledger(), ledger)) {
        publish(work, change.type(), ledger, ++revision, change.movement());
        Book.enter(work, ledger.id(), revision, change);
      }
      boolean anyoneMayPay = ledger.invoice() != null || !ledger.movements().payments().isEmpty();
      work.put(KIND, new Stored(ledger, revision, anyoneMayPay ? Watch.from(work.now()) : null));
    }
    return ledger;
  }

  public static void rewatch(Work work, EnrollmentId id, Function<Stored, Optional<Watch>> next) {
    work.find(KIND, key(id))
        .ifPresent(
            old ->
                work.put(
                    KIND, new Stored(old.ledger(), old.revision(), next.apply(old).orElse(null))));
  }

  public static void restate(Work work, EnrollmentId id) {
    work.find(KIND, key(id))
        .ifPresent(
            stored ->
                publish(work, Events.INVOICE_RESTATED, stored.ledger(), stored.revision(), null));
  }

  public static String payToken(EnrollmentId id, Invoice invoice) {
    return id + "." + invoice.secret();
  }

  private static void publish(
      Work work,
      EventType<LedgerFacts> type,
      Ledger ledger,
      long revision,
      LedgerFacts.@Nullable Movement movement) {
    Movements money = ledger.movements();
    String token =
        type.equals(Events.INVOICE_ISSUED)
            ? payToken(ledger.id(), requireNonNull(ledger.invoice()))
            : null;
    work.publish(
        type,
        ledger.id().value(),
        revision,
        new LedgerFacts(
            ledger.id(),
            ledger.status(),
            money.currencies().stream().map(money::balance).toList(),
            token,
            movement));
  }

  private static Stored stored(Work work, EnrollmentId id) {
    return work.find(KIND, key(id)).orElseGet(() -> new Stored(Ledger.empty(id), 0, null));
  }

  private static @Nullable Due due(Stored stored) {
    return stored.ledger().movements().refunds().stream()
        .filter(Refund::awaitsSending)
        .findFirst()
        .map(refund -> new Due(REFUNDS_TO_SEND, refund.requestedAt()))
        .orElse(stored.watch() == null ? null : new Due(TO_RECONCILE, stored.watch().next()));
  }
}
