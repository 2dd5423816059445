package dev.matricula.shared.testkit;

import static java.util.Objects.requireNonNull;

import dev.matricula.shared.kernel.Cause;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.outbox.Outbox;
import dev.matricula.shared.platform.Aws;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.store.MemoryStore;
import dev.matricula.shared.store.Store;
import dev.matricula.shared.store.Write;
import dev.matricula.shared.unitofwork.Transactions;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;

/**
 * A store in memory, a clock that moves only when told, and seeded chance. Ports are the test's
 * own.
 */
public final class TestPlatform implements Platform {
  public static final Instant START = Instant.parse("2030-01-01T00:00:00Z");
  public static final String TABLE = "table";

  public final Map<String, String> settings =
      new HashMap<>(
          Map.of(
              "TABLE",
              TABLE,
              "OUTBOX_TABLE",
              "outbox",
              "SCHOOL_NAME",
              "Example School",
              "PUBLIC_URL",
              "https://api.test"));
  public final MemoryStore memory = new MemoryStore();
  public final List<Map<String, Object>> logs = new ArrayList<>();

  /** Every event that has been committed to the outbox. */
  public final List<Event> published = new ArrayList<>();

  private final Map<Class<?>, Object> ports = new HashMap<>(Map.of(Store.class, memory));
  private final Random random = new Random(1);
  private Instant now = START;

  public TestPlatform() {
    memory.watch(
        writes -> writes.stream().map(Write::item).filter(Objects::nonNull).forEach(this::stored));
  }

  public <T> void provide(Class<T> port, T standIn) {
    ports.put(port, standIn);
  }

  /** With 30 seconds before its deadline. */
  public Transactions transactions() {
    return new Transactions(this, new Cause("correlation", Cause.SYSTEM), now.plusSeconds(30));
  }

  public List<Item> items() {
    return memory.scan(TABLE, null, Integer.MAX_VALUE);
  }

  public <T> List<T> all(Kind<T> kind) {
    return items().stream()
        .filter(item -> item.kind().equals(kind.name()))
        .map(kind::read)
        .toList();
  }

  @Override
  public Optional<String> option(String name) {
    return Optional.ofNullable(settings.get(name));
  }

  @Override
  public Instant now() {
    return now;
  }

  @Override
  public void sleep(Duration duration) {
    now = now.plus(duration.isNegative() ? Duration.ZERO : duration);
  }

  @Override
  public String newId() {
    return HexFormat.of().toHexDigits(random.nextLong())
        + HexFormat.of().toHexDigits(random.nextLong());
  }

  @Override
  public int random(int bound) {
    return random.nextInt(bound);
  }

  @Override
  public <T, R> List<R> inParallel(List<T> inputs, Function<T, R> task) {
    return inputs.stream().map(task).toList();
  }

  @Override
  public void log(Map<String, Object> line) {
    logs.add(line);
  }

  @Override
  public <T> T connect(Class<T> port, Function<Aws, T> real) {
    return port.cast(requireNonNull(ports.get(port), "The test must provide " + port.getName()));
  }

  private void stored(Item item) {
    if (item.kind().equals(Outbox.EVENT.name())) {
      published.add(Outbox.EVENT.read(item));
    }
  }
}
