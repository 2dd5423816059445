package dev.matricula.bench.model;

import com.google.gson.JsonParser;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.local.world.Wiring;
import dev.matricula.local.world.World;
import dev.matricula.shared.http.HttpFunction;
import dev.matricula.shared.lambda.LambdaFunction;
import dev.matricula.shared.queue.Delivery;
import dev.matricula.shared.unitofwork.Transactions;
import java.lang.management.ManagementFactory;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;


/** Stands in a world for one function, and runs its real handler on a metered platform. */
public final class Tap extends LambdaFunction {
  /** One finished invocation. */
  public record Reading(String function, String input, Usage usage) {}

  /** With {@code batching} off, consumers get messages one by one. {@code muted} ones get none. */
  public record Setup(Pace pace, boolean batching, Set<String> muted, Consumer<Reading> listener) {
    public static Setup counting(Consumer<Reading> listener) {
      return new Setup(Pace.UNCONTENDED, false, Set.of(), listener);
    }
  }

  private final World world;
  private final Wiring.Lambda function;
  private final Setup setup;
  private final Optional<Mapping> mapping;

  private Tap(World world, Wiring.Lambda function, Setup setup) {
    super(world.platform(function));
    this.world = world;
    this.function = function;
    this.setup = setup;
    this.mapping =
        Wiring.TEMPLATE.queues().values().stream()
            .filter(queue -> queue.function().equals(function.id()))
            .findFirst()
            .map(
                queue ->
                    new Mapping(
                        world.scheduler(),
                        setup.pace(),
                        setup.batching() ? queue.batchSize() : 1,
                        queue.concurrency(),
                        this::run));
  }

  /** From now on, every invocation in the world is metered. */
  public static void install(World world, Setup setup) {

    Wiring.TEMPLATE
        .functions()
        .forEach((id, function) -> world.replace(id, new Tap(world, function, setup)));
  }

  /** A world's queues know no limit of concurrency, so their messages move on to a mapping. */
  @Override
  protected String handle(String input, Transactions transactions) {
    if (mapping.isEmpty()) {
      return run(input);
    }
    if (!setup.muted().contains(function.id())) {
      JsonParser.parseString(input)
          .getAsJsonObject()
          .getAsJsonArray("Records")
          .forEach(mapping.get()::accept);
    }
    return "{}";
  }

  private String run(String input) {
    Usage usage = new Usage();
    LambdaFunction handler =
        SamTemplate.handler(
            function.handler(), new MeteredPlatform(platform, world.store(), setup.pace(), usage));
    long before = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    try {
      return handler.invoke(input, world.newId(), function.timeout());
    } finally {
      usage.add(
          Meter.CPU_MILLIS,
          (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - before) / 1e6);
      usage.add(Meter.INVOCATIONS, 1);
      usage.add(Meter.REQUESTS, handler instanceof HttpFunction ? 1 : 0);
      usage.add(Meter.MESSAGES, mapping.isPresent() ? Delivery.batch(input).size() : 0);
      usage.add(Meter.LOG_BYTES, MeteredPlatform.REPORT_BYTES);
      setup.listener().accept(new Reading(function.id(), input, usage));
    }
  }
}
