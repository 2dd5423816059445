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
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import software.amazon.awssdk.services.lambda.LambdaClient;



/** Cold starts against three contenders, first requests after priming, and memory. */
public final class ColdStartBenchmark {
  private static final int COLD_ROUNDS = 5;
  private static final int PRIMED_ROUNDS = 3;

  /** The later half of these count as warm. */
  private static final int LATER_REQUESTS = 20;

  private final Launcher launcher;
  private final Workload workload;
  private final Map<String, Packaged> functions = new LinkedHashMap<>();
  private final Map<Packaged, Double> peaks = new LinkedHashMap<>();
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
      benchmark.race();
      benchmark.prime();
      benchmark.weigh();
      return benchmark.figures;
    }
  }

  private ColdStartBenchmark(Stack stack, Jdk jdk) {
    SamTemplate template = SamTemplate.read();
    try (LambdaClient lambda = stack.account().aws().client(LambdaClient.builder())) {
      Wiring.TEMPLATE
          .functions()
          .keySet()
          .forEach(id -> functions.put(id, Packaged.deployed(lambda, template, id)));
      functions.remove("SettingsResource"); // only CloudFormation calls it
      // Consumers at work in the background would take the cores that are being timed.
      lambda
          .listEventSourceMappingsPaginator()
          .eventSourceMappings()
          .forEach(
              mapping -> lambda.deleteEventSourceMapping(delete -> delete.uuid(mapping.uuid())));
    }
    stack.stopHosting();
    launcher = new Launcher(jdk, stack.account());
    workload = new Workload(stack);
  }

  private void race() {
    Packaged ours = requireNonNull(functions.get("EnrollmentApi"));
    List<Packaged> field =
        List.of(
            ours,
            ours.contender("sdk", "dev.matricula.bench.sdk.BareFunction", Map.of()),
            ours.contender(
                "quarkus",
                "io.quarkus.amazon.lambda.runtime.QuarkusStreamHandler::handleRequest",
                Map.of()),
            ours.contender(
                "spring",
                "org.springframework.cloud.function.adapter.aws.FunctionInvoker::handleRequest",
                Map.of("MAIN_CLASS", "dev.matricula.bench.spring.SpringFunction")));
    Samples wall = new Samples();
    Samples cpu = new Samples();
    // Round 0 only fills the file cache and warms the emulator.
    for (int round = 0; round <= COLD_ROUNDS; round++) {
      for (Packaged each : field) {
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
    Table table =
        new Table(
            "From process start to first reply, medians of " + COLD_ROUNDS,
            "function",
            "ms",
            "range",
            "CPU ms",
            "ours / it",
            "archive MB");
    for (Packaged each : field) {
      double ratio = Figures.rounded(wall.median(ours) / wall.median(each));
      table.row(
          each.name(),
          wall.median(each),
          wall.range(each),
          cpu.median(each),
          ratio,
          each.archiveMegabytes());
      if (!each.equals(ours)) {
        figures.put("ratio_to_" + each.name(), ratio);
      }
    }
    table.print();
    figures.put("enrollment_archive_mb", Figures.rounded(ours.archiveMegabytes()));
  }

  private void prime() {
    List<Packaged> routed =
        Wiring.TEMPLATE.endpoints().stream()
            .map(Wiring.Endpoint::function)
            .distinct()
            .map(id -> requireNonNull(functions.get(id)))
            .toList();
    Samples first = new Samples();
    Samples warm = new Samples();
    for (int round = 0; round < PRIMED_ROUNDS; round++) {
      for (Packaged each : routed) {
        List<String> requests =
            Stream.generate(() -> workload.request(each.name())).limit(1 + LATER_REQUESTS).toList();
        try (Instance instance = new Instance(launcher, each, true)) {
          first.add(each, instance.invoke(requests.get(0)));
          requests.subList(1, 1 + LATER_REQUESTS / 2).forEach(instance::invoke);
          instance.settle();
          warm.add(
              each,
              Figures.median(
                  requests.stream().skip(1 + LATER_REQUESTS / 2).map(instance::invoke).toList()));
          if (round == 0) {
            weigh(each, instance);
          }
        }
      }
    }
    ToDoubleFunction<Packaged> ratio = each -> first.median(each) / warm.median(each);
    Table table =
        new Table(
            "After the priming hook, medians of " + PRIMED_ROUNDS,
            "function",
            "first ms",
            "range",
            "warm ms",
            "first / warm");
    routed.forEach(
        each ->
            table.row(
                each.name(),
                first.median(each),
                first.range(each),
                warm.median(each),
                ratio.applyAsDouble(each)));
    table.print();
    figures.put(
        "primed_first_to_warm",
        Figures.rounded(routed.stream().mapToDouble(ratio).max().orElseThrow()));
  }

  private void weigh() {
    for (Packaged each : functions.values()) {
      if (!peaks.containsKey(each)) {
        try (Instance instance = new Instance(launcher, each, false)) {
          weigh(each, instance);
        }
      }
    }
    ToDoubleFunction<Map.Entry<Packaged, Double>> share =
        peak -> peak.getValue() / peak.getKey().memoryMegabytes();
    Table table =
        new Table("Peak resident memory", "function", "MB", "MemorySize", "share", "archive MB");
    peaks
        .entrySet()
        .forEach(
            peak ->
                table.row(
                    peak.getKey().name(),
                    peak.getValue(),
                    peak.getKey().memoryMegabytes(),
                    share.applyAsDouble(peak),
                    peak.getKey().archiveMegabytes()));
    table.print();
    figures.put(
        "max_memory_share",
        Figures.rounded(peaks.entrySet().stream().mapToDouble(share).max().orElseThrow()));
  }

  private void weigh(Packaged function, Instance instance) {
    workload.more(function.name()).forEach(instance::invoke);
    peaks.put(function, instance.peakMegabytes());
  }
}
