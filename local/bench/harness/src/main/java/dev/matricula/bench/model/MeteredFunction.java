package dev.matricula.bench.model;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.local.world.Wiring;
import dev.matricula.local.world.World;
import dev.matricula.shared.http.HttpFunction;
import dev.matricula.shared.lambda.LambdaFunction;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.queue.Delivery;
import dev.matricula.shared.unitofwork.Transactions;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Takes the place of one function of a world, and runs its real handler on a metered platform. */
public final class MeteredFunction extends LambdaFunction {
  public record Invocation(String function, String input, Usage usage) {}

  /** With {@code batching} off, consumers get messages one by one. {@code muted} ones get none. */
  public record Setup(Timing timing, boolean batching, Set<String> muted) {}

  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private final World world;
  private final Wiring.Lambda function;
  private final Setup setup;
  private final Consumer<Invocation> listener;
  private final Optional<EventSourceMapping> mapping;

  private MeteredFunction(
      World world, Wiring.Lambda function, Setup setup, Consumer<Invocation> listener) {
    super(world.platform(function));
    this.world = world;
    this.function = function;
    this.setup = setup;
    this.listener = listener;
    this.mapping =
        Wiring.TEMPLATE.queues().values().stream()
            .filter(queue -> queue.function().equals(function.id()))
            .findFirst()
            .map(queue -> new EventSourceMapping(world.scheduler(), setup, queue, this::run));
  }

  /** Meters every later invocation in the world, without contention or batches. */
  public static void install(World world, Consumer<Invocation> listener) {
    install(world, new Setup(Timing.UNCONTENDED, false, Set.of()), listener);
  }

  public static void install(World world, Setup setup, Consumer<Invocation> listener) {
    for (Wiring.Lambda function : Wiring.TEMPLATE.functions().values()) {
      world.replace(function.id(), new MeteredFunction(world, function, setup, listener));
    }
  }

  /** A world's queues know no limit of concurrency, so their messages move on to a mapping. */
  @Override
  protected String handle(String input, Transactions transactions) {
    if (mapping.isEmpty()) {
      return run(input);
    }
    if (!setup.muted().contains(function.id())) {
      JsonObject batch = JsonParser.parseString(input).getAsJsonObject();
      batch.getAsJsonArray("Records").forEach(mapping.get()::accept);
    }
    return "{}";
  }

  private String run(String input) {
    Usage usage = new Usage();
    Platform metered = new MeteredPlatform(platform, world.store(), setup.timing(), usage);
    LambdaFunction handler = SamTemplate.handler(function.handler(), metered);
    long before = THREADS.getCurrentThreadCpuTime();
    try {
      return handler.invoke(input, world.newId(), function.timeout());
    } finally {
      usage.add(Meter.CPU_MILLIS, (THREADS.getCurrentThreadCpuTime() - before) / 1e6);
      usage.add(Meter.INVOCATIONS, 1);
      usage.add(Meter.REQUESTS, handler instanceof HttpFunction ? 1 : 0);
      usage.add(Meter.MESSAGES, mapping.isPresent() ? Delivery.batch(input).size() : 0);
      usage.add(Meter.LOG_BYTES, MeteredPlatform.REPORT_BYTES);
      listener.accept(new Invocation(function.id(), input, usage));
    }
  }
}
