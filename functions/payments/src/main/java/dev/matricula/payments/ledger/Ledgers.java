package dev.matricula.payments.ledger;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.payments.LedgerEvents;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.payments.domain.Invoice;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.ReconcileSchedule;
import dev.matricula.payments.domain.Refund;
import dev.matricula.shared.json.Format;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.json.StoredAs;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.outbox.EventType;
import dev.matricula.shared.store.Due;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Ledgers. Saving one publishes and books whatever differs from the one that was read. */
public final class Ledgers {
  private static final String REFUNDS_TO_SEND = "refunds";
  private static final String TO_RECONCILE = "reconcile";
  private static final int SWEEP_LIMIT = 1000;

  /** {@code revision} counts the ledger's events. */
  public record Stored(
      Ledger ledger, long revision, @StoredAs("watch") @Nullable ReconcileSchedule schedule) {}

  public static final Kind<Stored> KIND =
      Kind.of("ledger", Stored.class, stored -> key(stored.ledger().id()))
          .dueWhen(Ledgers::nextDue)
          .upcast(Ledgers::addCorrections)
          .upcast(Format::addsOptionalFields);

  private Ledgers() {}

  public static Key key(AccountId id) {
    return new Key("ledger#" + id, "ledger");
  }

  public static Optional<Ledger> find(UnitOfWork work, AccountId id) {
    return work.find(KIND, key(id)).map(Stored::ledger);
  }

  public static Ledger invoiced(UnitOfWork work, AccountId id) {
    return find(work, id)
        .filter(found -> found.invoice() != null)
        .orElseThrow(() -> Refusal.notFound("invoice"));
  }

  public static Ledger getOrStart(UnitOfWork work, AccountId id) {
    return stored(work, id).ledger();
  }

  public static Ledger save(UnitOfWork work, Ledger ledger) {
    Stored old = stored(work, ledger.id());
    if (!ledger.equals(old.ledger())) {
      long revision = old.revision();
      for (LedgerChange change : LedgerChange.between(old.ledger(), ledger)) {
        publish(work, change.type(), ledger, ++revision, change.movement());
        if (change.booked() != null) {
          Book.enter(work, ledger.id(), revision, change.booked());
        }
      }
      boolean anyoneMayPay = ledger.invoice() != null || !ledger.movements().payments().isEmpty();
      work.put(
          KIND,
          new Stored(ledger, revision, anyoneMayPay ? ReconcileSchedule.from(work.now()) : null));
    }
    return ledger;
  }

  /** Those with a refund that was decided by then, and has yet to be sent. */
  public static List<Ledger> refundingSince(UnitOfWork work, Instant then) {
    return due(work, new Due(REFUNDS_TO_SEND, then));
  }

  public static List<Ledger> toReconcile(UnitOfWork work, Instant now) {
    return due(work, new Due(TO_RECONCILE, now));
  }

  /** With no schedule, nobody is asked about the ledger. */
  public static void reschedule(
      UnitOfWork work, AccountId id, UnaryOperator<@Nullable ReconcileSchedule> next) {
    work.find(KIND, key(id))
        .map(old -> new Stored(old.ledger(), old.revision(), next.apply(old.schedule())))
        .ifPresent(stored -> work.put(KIND, stored));
  }

  public static void restate(UnitOfWork work, AccountId id) {
    work.find(KIND, key(id))
        .ifPresent(
            old ->
                publish(work, LedgerEvents.INVOICE_RESTATED, old.ledger(), old.revision(), null));
  }

  public static String payToken(AccountId id, Invoice invoice) {
    return id + "." + invoice.secret();
  }

  private static void publish(
      UnitOfWork work,
      EventType<LedgerFacts> type,
      Ledger ledger,
      long revision,
      LedgerFacts.@Nullable Movement movement) {
    String token =
        type.equals(LedgerEvents.INVOICE_ISSUED)
            ? payToken(ledger.id(), requireNonNull(ledger.invoice()))
            : null;
    List<LedgerFacts.Balance> balances = ledger.movements().throughUs().balances();
    LedgerFacts facts =
        new LedgerFacts(
            ledger.id(), ledger.status(), balances, token, movement, Summaries.of(ledger));
    work.publish(type, ledger.id().value(), revision, facts);
  }

  private static Stored stored(UnitOfWork work, AccountId id) {
    return work.find(KIND, key(id)).orElseGet(() -> new Stored(Ledger.empty(id), 0, null));
  }

  private static List<Ledger> due(UnitOfWork work, Due until) {
    return work.due(KIND, until, SWEEP_LIMIT).stream().map(Stored::ledger).toList();
  }

  private static @Nullable Due nextDue(Stored stored) {
    return stored.ledger().movements().refunds().stream()
        .filter(Refund::awaitsSending)
        .findFirst()
        .map(refund -> new Due(REFUNDS_TO_SEND, refund.requestedAt()))
        .orElse(stored.schedule() == null ? null : new Due(TO_RECONCILE, stored.schedule().next()));
  }

  /** Format 2 has what staff have voided, assigned or yet to decide. */
  private static void addCorrections(JsonObject stored) {
    JsonObject ledger = stored.getAsJsonObject("ledger");
    ledger.add("set_aside", Json.tree(Map.of("amounts", Map.of(), "decisions", List.of())));
    ledger.addProperty("reopenings", 0);
    ledger.getAsJsonObject("movements").add("removals", new JsonArray());
    if (ledger.get("invoice") instanceof JsonObject invoice) {
      invoice.add("unseen", new JsonArray());
    }
  }
}
