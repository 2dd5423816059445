package dev.matricula.local.cli;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.local.simulation.Outcome;
import dev.matricula.local.simulation.Safeguard;
import dev.matricula.local.simulation.Simulation;
import dev.matricula.local.web.CannotRun;
import dev.matricula.local.world.Fault;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Lists;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "simulate",
    description = "Runs the real handlers under seeded faults, and checks the promises.")
final class SimulateCommand implements Callable<Integer> {
  private static final int FAILURES_SHOWN = 20;
  private static final int TRACE_TAIL = 60;

  record Figures(
      long seeds, long steps, long faults, long breaches, long fewestSteps, long seconds) {}

  @Option(
      names = "--seeds",
      paramLabel = "N",
      description = "How many seeds to run (default: 1000, or 1 with --seed).")
  @Nullable Integer seeds;

  @Option(names = "--seed", paramLabel = "S", description = "The first seed (default: 1).")
  @Nullable Long first;

  @Option(
      names = "--trace",
      description = "Prints the whole trace of the first seed, or of the first that fails.")
  boolean wholeTrace;

  @Option(names = "--without", description = "Takes one safeguard away: ${COMPLETION-CANDIDATES}.")
  @Nullable Safeguard without;

  @Override
  public Integer call() {
    long from = requireNonNullElse(first, 1L);
    int count = requireNonNullElse(seeds, first == null ? 1000 : 1);
    if (count < 1) {
      throw new CannotRun("--seeds must be 1 or more.");
    }
    long began = System.nanoTime();
    List<Outcome> outcomes = Simulation.of(without).run(from, count);
    List<Outcome> failed = Lists.without(outcomes, outcome -> outcome.breaches().isEmpty());
    if (wholeTrace || !failed.isEmpty()) {
      long seed = failed.isEmpty() ? from : failed.get(0).seed();
      List<String> trace = Simulation.of(without).trace(seed);
      System.out.println(
          "Seed " + seed + ", replayed in " + trace.size() + " lines. --trace shows them all.");
      (wholeTrace ? trace : leadUp(trace)).forEach(System.out::println);
    }
    for (Outcome outcome : Lists.first(failed, FAILURES_SHOWN)) {
      System.out.println("seed " + outcome.seed() + ": " + outcome.breaches().get(0));
    }
    Map<Fault, Long> faults = new EnumMap<>(Fault.class);
    for (Outcome outcome : outcomes) {
      outcome.faults().forEach((fault, times) -> faults.merge(fault, times, Long::sum));
    }
    if (failed.isEmpty()) {
      printCounts("Seeds that reached each branch of the rules:", Outcome.branchCounts(outcomes));
      printCounts("Faults:", faults);
    }
    LongSummaryStatistics steps = outcomes.stream().mapToLong(Outcome::steps).summaryStatistics();
    long allFaults = faults.values().stream().mapToLong(Long::longValue).sum();
    long seconds = Duration.ofNanos(System.nanoTime() - began).toSeconds();
    Figures figures =
        new Figures(count, steps.getSum(), allFaults, failed.size(), steps.getMin(), seconds);
    System.out.println(Json.write(figures));
    return failed.isEmpty() ? 0 : 1;
  }

  private static void printCounts(String heading, Map<?, Long> counts) {
    System.out.println(heading);
    counts.forEach(
        (what, times) ->
            System.out.printf(
                Locale.ROOT, "%,12d  %s%n", times, what.toString().toLowerCase(Locale.ROOT)));
  }

  /** The last changes and faults before a breach; of its enrollment alone, if it names one. */
  private static List<String> leadUp(List<String> trace) {
    Matcher enrollment = Pattern.compile("enr_\\w{4}").matcher(trace.get(trace.size() - 1));
    String subject = enrollment.find() ? enrollment.group() : "";
    List<String> lines =
        trace.stream()
            .filter(line -> line.contains(subject) && !line.matches(".* (reads|queries|scans) .*"))
            .toList();
    return Lists.last(lines, TRACE_TAIL);
  }
}
