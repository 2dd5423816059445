package dev.matricula.local.cli;

import dev.matricula.local.audit.Audit;
import dev.matricula.local.stack.Tables;
import dev.matricula.shared.json.Json;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "audit",
    description = "Checks the promises across all contexts of a running stack. It only reads.")
final class AuditCommand implements Callable<Integer> {
  /** What the relay has left behind waits this long for the sweep. */
  private static final int SWEEP_SECONDS = 75;

  record Figures(long breaches, long items, long looks) {}

  @Mixin StackOption stack = new StackOption();

  @Option(
      names = "--patience",
      paramLabel = "SECONDS",
      description = "How long a finding must last to be a breach (default: 15).")
  int patience = 15;

  @Override
  public Integer call() {
    Tables tables = Tables.of(stack.aws(), stack.name());
    Audit.Result result = Audit.of(tables, Duration.ofSeconds(patience));
    if (result.breaches().stream().anyMatch(breach -> breach.endsWith("left the outbox"))) {
      result = Audit.of(tables, Duration.ofSeconds(SWEEP_SECONDS));
    }
    result.breaches().forEach(System.out::println);
    Figures figures = new Figures(result.breaches().size(), result.items(), result.looks());
    System.out.println(Json.write(figures));
    return result.breaches().isEmpty() ? 0 : 1;
  }
}
