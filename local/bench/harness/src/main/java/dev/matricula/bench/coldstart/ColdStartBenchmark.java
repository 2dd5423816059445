package dev.matricula.bench.coldstart;

import static java.util.Objects.requireNonNull;

import dev.matricula.bench.Figures;
import dev.matricula.bench.Table;
import dev.matricula.local.stack.Ports;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.local.stack.Stack;
import dev.matricula.local.web.CannotRun;
import dev.matricula.local.world.Wiring;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import software.amazon.awssdk.services.lambda.LambdaClient;

/** Cold starts against three contenders, first requests after priming, and memory. */
public final class ColdStartBenchmark {
  private static final int COLD_ROUNDS = 5;
  private static final int PRIMED_ROUNDS = 3;

  /** So many requests warm a function up, and as many again are timed. */
  private static final int WARM_REQUESTS = 10;

  private static final String BARE_SDK = "dev.matricula.bench.sdk.BareFunction";
  private static final String QUARKUS =
      "io.quarkus.amazon.lambda.runtime.QuarkusStreamHandler::handleRequest";
  private static final String SPRING =
      "org.springframework.cloud.function.adapter.aws.FunctionInvoker::handleRequest";

  private final Launcher launcher;
  private final Workload workload;
  private final Map<String, PackagedFunction> functions = new LinkedHashMap<>();
  private final Map<PackagedFunction, Double> peaks = new LinkedHashMap<>();
  private final Map<String, Object> figures = new LinkedHashMap<>();

  public static Map<String, Object> run() {
    if (!Files.exists(Path.of("/proc/self/status"))) {
      throw new CannotRun("AWS's runtime interface client runs only on Linux.");
    }
    Jdk jdk = Jdk.find();
    System.out.println(
        "Functions run on JDK " + jdk.version() + ", against a local emulator of AWS.");
    try (Stack stack = Stack.start(Ports.free(), Map.of())) {
      ColdStartBenchmark benchmark = new ColdStartBenchmark(stack, jdk);
      benchmark.measureColdStarts();
      benchmark.measurePrimedStarts();
      benchmark.measureMemory();
      return benchmark.figures;
    }
  }

  private ColdStartBenchmark(Stack stack, Jdk jdk) {
    SamTemplate template = SamTemplate.read();
    try (LambdaClient lambda = stack.account().aws().client(LambdaClient.builder())) {
      for (String id : Wiring.TEMPLATE.functions().keySet()) {
        functions.put(id, PackagedFunction.deployed(lambda, template, id));
      }
      functions.remove("SettingsResource"); // only CloudFormation calls it
      // Consumers at work in the background would take the cores that are being timed.
      for (var mapping : lambda.listEventSourceMappingsPaginator().eventSourceMappings()) {
        lambda.deleteEventSourceMapping(delete -> delete.uuid(mapping.uuid()));
      }
    }
    stack.stopHosting();
    launcher = new Launcher(jdk, stack.account());
    workload = new Workload(stack);
  }

  private void measureColdStarts() {
    PackagedFunction ours = requireNonNull(functions.get("EnrollmentApi"));
    var springMain = Map.of("MAIN_CLASS", "dev.matricula.bench.spring.SpringFunction");
    List<PackagedFunction> all =
        List.of(
            ours,
            ours.contender("sdk", BARE_SDK, Map.of()),
            ours.contender("quarkus", QUARKUS, Map.of()),
            ours.contender("spring", SPRING, springMain));
    Samples wall = new Samples();
    Samples cpu = new Samples();
    // Round 0 only fills the file cache and warms the emulator.
    for (int round = 0; round <= COLD_ROUNDS; round++) {
      for (PackagedFunction each : all) {
        String request = workload.request(ours.name());
        try (Instance instance = new Instance(launcher, each, false)) {
          double millis = instance.invoke(request);
          if (round > 0) {
            wall.add(each, millis);
            cpu.add(each, instance.cpuMillis());
          }
        }
      }
    }
    Function<PackagedFunction, Object> ratio =
        each -> Figures.rounded(wall.median(ours) / wall.median(each));
    new Table<>("From process start to first reply, medians of " + COLD_ROUNDS, all)
        .column("function", PackagedFunction::name)
        .column("ms", wall::median)
        .column("range", wall::range)
        .column("CPU ms", cpu::median)
        .column("ours / it", ratio)
        .column("archive MB", PackagedFunction::archiveMegabytes)
        .print();
    all.stream().skip(1).forEach(each -> figures.put("ratio_to_" + each.name(), ratio.apply(each)));
    figures.put("enrollment_archive_mb", Figures.rounded(ours.archiveMegabytes()));
  }

  private void measurePrimedStarts() {
    List<PackagedFunction> routed =
        Wiring.TEMPLATE.endpoints().stream()
            .map(Wiring.Endpoint::function)
            .distinct()
            .map(id -> requireNonNull(functions.get(id)))
            .toList();
    Samples first = new Samples();
    Samples warm = new Samples();
    for (int round = 0; round < PRIMED_ROUNDS; round++) {
      for (PackagedFunction each : routed) {
        String request = workload.request(each.name());
        List<String> warmUp = requests(each);
        List<String> timed = requests(each);
        try (Instance instance = new Instance(launcher, each, true)) {
          first.add(each, instance.invoke(request));
          warmUp.forEach(instance::invoke);
          instance.awaitIdleCompiler();
          warm.add(each, Figures.median(timed.stream().map(instance::invoke).toList()));
          if (round == 0) {
            notePeak(each, instance);
          }
        }
      }
    }
    ToDoubleFunction<PackagedFunction> ratio = each -> first.median(each) / warm.median(each);
    new Table<>("After the priming hook, medians of " + PRIMED_ROUNDS, routed)
        .column("function", PackagedFunction::name)
        .column("first ms", first::median)
        .column("range", first::range)
        .column("warm ms", warm::median)
        .column("first / warm", ratio::applyAsDouble)
        .print();
    double highest = routed.stream().mapToDouble(ratio).max().orElseThrow();
    figures.put("primed_first_to_warm", Figures.rounded(highest));
  }

  private List<String> requests(PackagedFunction function) {
    return Stream.generate(() -> workload.request(function.name())).limit(WARM_REQUESTS).toList();
  }

  private void measureMemory() {
    for (PackagedFunction each : functions.values()) {
      if (!peaks.containsKey(each)) {
        try (Instance instance = new Instance(launcher, each, false)) {
          notePeak(each, instance);
        }
      }
    }
    ToDoubleFunction<Map.Entry<PackagedFunction, Double>> share =
        peak -> peak.getValue() / peak.getKey().memoryMegabytes();
    new Table<>("Peak resident memory", peaks.entrySet())
        .column("function", peak -> peak.getKey().name())
        .column("MB", Map.Entry::getValue)
        .column("MemorySize", peak -> peak.getKey().memoryMegabytes())
        .column("share", share::applyAsDouble)
        .column("archive MB", peak -> peak.getKey().archiveMegabytes())
        .print();
    double highest = peaks.entrySet().stream().mapToDouble(share).max().orElseThrow();
    figures.put("max_memory_share", Figures.rounded(highest));
  }

  private void notePeak(PackagedFunction function, Instance instance) {
    workload.memoryInputs(function.name()).forEach(instance::invoke);
    peaks.put(function, instance.peakMegabytes());
  }
}
