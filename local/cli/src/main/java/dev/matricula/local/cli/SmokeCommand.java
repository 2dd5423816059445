package dev.matricula.local.cli;

import dev.matricula.local.smoke.Smoke;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "smoke",
    description = "Checks that a deployed stack answers, and that an event crosses its bus.")
final class SmokeCommand implements Callable<Integer> {
  @Mixin StackOption stack = new StackOption();

  @Option(
      names = "--patience",
      paramLabel = "SECONDS",
      description = "How long the event may take (default: 120).")
  int patience = 120;

  @Override
  public Integer call() {
    Smoke smoke = new Smoke(stack.aws(), stack.name(), Duration.ofSeconds(patience));
    return smoke.run(System.out::println) ? 0 : 1;
  }
}
