package dev.matricula.shared.platform;

import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.store.DynamoStore;
import dev.matricula.shared.store.Store;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A handler's whole environment. Lambda, the local stack and the simulation each supply one. */
public interface Platform {
  /** An environment variable from the template; empty if it is unset or blank. */
  Optional<String> option(String name);

  default String setting(String name) {
    return option(name).orElseThrow(() -> new Unavailable("The setting " + name + " is missing"));
  }

  Instant now();

  void sleep(Duration duration);

  /** 128 unguessable bits, as 32 hex digits. */
  String newId();

  /** From 0 to {@code bound - 1}. */
  int random(int bound);

  /** Applies a task to each input side by side, and keeps their order. */
  <T, R> List<R> inParallel(List<T> inputs, Function<T, R> task);

  /** Writes a line of JSON. Its values must hold no secret, name or address. */
  void log(Map<String, Object> line);

  /** The outside service behind a port, made on first use; {@code real} makes its AWS side. */
  <T> T connect(Class<T> port, Function<Aws, T> real);

  default Store store() {
    return connect(Store.class, DynamoStore::new);
  }

  default Queues queues() {
    return connect(Queues.class, SqsQueues::new);
  }

  default Secrets secrets() {
    return connect(Secrets.class, ManagedSecrets::new);
  }

  default Web web() {
    return connect(Web.class, aws -> new GuardedWeb(new PlainWeb(), this));
  }
}
