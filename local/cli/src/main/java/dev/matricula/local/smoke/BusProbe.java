package dev.matricula.local.smoke;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.operations.OutboxEvents;
import dev.matricula.contracts.operations.OutboxLag;
import dev.matricula.local.stack.Tables;
import dev.matricula.reporting.operations.Health;
import dev.matricula.shared.kernel.Cause;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.outbox.Outbox;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.store.Write;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionTimeoutException;

/**
 * Sends an event the whole way: outbox, relay, bus, queue, consumer, table. PutEvents alone proves
 * nothing, as it accepts events for a bus or a rule that is not there.
 *
 * <p>The event repeats the last measure of the outbox's lag, dated a microsecond later. So it can
 * be told from a sweep's own measure, and hides no trouble from the health report.
 */
final class BusProbe {
  private static final Health.Measure NONE = new Health.Measure(0, Instant.EPOCH);

  private final Tables tables;
  private Health.Measure sent = NONE;

  BusProbe(Tables tables) {
    this.tables = tables;
  }

  String cross(Duration patience) {
    Instant start = Instant.now();
    send(stored());
    try {
      Awaitility.await()
          .pollInSameThread()
          .pollInterval(Duration.ofMillis(250))
          .atMost(patience)
          .until(this::arrived);
    } catch (ConditionTimeoutException late) {
      throw new AssertionError(
          "an event put in the outbox did not reach reporting in " + patience.toSeconds() + " s",
          late);
    }
    long millis = Duration.between(start, Instant.now()).toMillis();
    return "an event went from the outbox to reporting in " + millis + " ms";
  }

  private boolean arrived() {
    Health.Measure now = stored();
    if (now.at().isAfter(sent.at())) {
      send(now); // a sweep has overtaken ours
    }
    return now.equals(sent);
  }

  private Health.Measure stored() {
    List<Item> found =
        tables.store().get(table("ReportingTable"), List.of(Health.MEASURE.key().apply(NONE)));
    return found.isEmpty() ? NONE : Health.MEASURE.read(found.get(0));
  }

  private void send(Health.Measure last) {
    Instant at =
        last.equals(NONE)
            ? Instant.now().truncatedTo(ChronoUnit.MICROS)
            : last.at().plus(1, ChronoUnit.MICROS);
    sent = new Health.Measure(last.lagSeconds(), at);
    String id = UUID.randomUUID().toString().replace("-", "");
    Cause cause = new Cause(id, Cause.SYSTEM);
    OutboxLag lag = new OutboxLag(last.lagSeconds());
    Event event = OutboxEvents.MEASURED.event(id, at, cause, "outbox", at.toEpochMilli(), lag);
    tables.store().commit(List.of(Write.put(table("OutboxTable"), Outbox.EVENT.item(event, 1))));
  }

  private String table(String logicalId) {
    return requireNonNull(tables.names().get(logicalId));
  }
}
