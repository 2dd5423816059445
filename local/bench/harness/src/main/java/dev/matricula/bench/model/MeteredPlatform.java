package dev.matricula.bench.model;

import static java.util.Objects.requireNonNull;

import dev.matricula.bench.Figures;
import dev.matricula.notifications.mail.Mailer;
import dev.matricula.relay.Bus;
import dev.matricula.shared.auth.Identity;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.platform.Aws;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.platform.Secrets;
import dev.matricula.shared.platform.Web;
import dev.matricula.shared.store.Store;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** What one invocation runs on: its world's platform, with a meter on every port. */
record MeteredPlatform(Platform inner, Store unmetered, Timing timing, Usage usage)
    implements Platform {
  /** What Lambda itself logs for each invocation. */
  static final int REPORT_BYTES = 350;

  void call(Duration each, int times) {
    usage.add(Meter.ROUND_TRIPS, times);
    usage.add(Meter.WAIT_MILLIS, Figures.millis(each) * times);
    timing.spend(each.multipliedBy(times));
  }

  /** Keys and secrets are cached in a warm function, so they cost no call. */
  @Override
  public <T> T connect(Class<T> port, Function<Aws, T> real) {
    if (port == Store.class) {
      return port.cast(new MeteredStore(unmetered, this, usage));
    }
    T service = inner.connect(port, real);
    if (port == Identity.class || port == Secrets.class) {
      return service;
    }
    InvocationHandler metered =
        (proxy, method, arguments) -> {
          call(port == Web.class ? Timing.WEB_CALL : Timing.AWS_CALL, 1);
          usage.add(Meter.EVENTS, port == Bus.class ? ((List<?>) arguments[0]).size() : 0);
          usage.add(Meter.MAILS, port == Mailer.class ? 1 : 0);
          try {
            return method.invoke(service, arguments);
          } catch (InvocationTargetException failure) {
            throw requireNonNull(failure.getCause());
          }
        };
    return port.cast(Proxy.newProxyInstance(port.getClassLoader(), new Class<?>[] {port}, metered));
  }

  @Override
  public void log(Map<String, Object> line) {
    usage.add(Meter.LOG_BYTES, Json.write(line).length());
    if ("ERROR".equals(line.get("level"))) {
      inner.log(line);
    }
  }

  @Override
  public void sleep(Duration duration) {
    usage.add(Meter.WAIT_MILLIS, Math.max(0, Figures.millis(duration)));
    inner.sleep(duration);
  }

  @Override
  public Optional<String> option(String name) {
    return inner.option(name);
  }

  @Override
  public Instant now() {
    return inner.now();
  }

  @Override
  public String newId() {
    return inner.newId();
  }

  @Override
  public int random(int bound) {
    return inner.random(bound);
  }

  @Override
  public <T, R> List<R> inParallel(List<T> inputs, Function<T, R> task) {
    return inner.inParallel(inputs, task);
  }
}
