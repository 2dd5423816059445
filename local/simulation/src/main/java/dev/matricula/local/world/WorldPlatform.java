package dev.matricula.local.world;

import static java.util.Objects.requireNonNull;

import dev.matricula.shared.platform.Aws;
import dev.matricula.shared.platform.Platform;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** What one function of a world runs on. */
record WorldPlatform(World world, Map<String, String> settings, Map<Class<?>, Object> ports)
    implements Platform {
  @Override
  public Optional<String> option(String name) {
    return Optional.ofNullable(settings.get(name)).filter(value -> !value.isEmpty());
  }

  @Override
  public Instant now() {
    return world.now();
  }

  @Override
  public void sleep(Duration duration) {
    world.scheduler().pause(duration);
  }

  @Override
  public String newId() {
    return world.newId();
  }

  @Override
  public int random(int bound) {
    return world.random().nextInt(bound);
  }

  @Override
  public <T, R> List<R> inParallel(List<T> inputs, Function<T, R> task) {
    return inputs.stream().map(task).toList();
  }

  @Override
  public void log(Map<String, Object> line) {
    world.logs().add(line);
  }

  @Override
  public <T> T connect(Class<T> port, Function<Aws, T> real) {
    return port.cast(requireNonNull(ports.get(port), port.getName()));
  }
}
