package dev.matricula.local;

import dev.matricula.local.audit.Audit;
import dev.matricula.local.stack.Account;
import dev.matricula.local.stack.Addresses;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.local.stack.Tables;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.platform.Aws;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "audit",
    description = "Checks the promises across all contexts of a running stack. It only reads.")
final class AuditCommand implements Callable<Integer> {
  /** What the relay has left behind waits this long for the sweep. */
  private static final int SWEEP_SECONDS = 75;

  @Option(
      names = "--stack",
      description =
          "A stack on AWS, reached with your usual credentials and region (default: the local one).")
  @Nullable String stack;

  @Option(
      names = "--patience",
      paramLabel = "SECONDS",
      description = "How long a finding must last to be a breach (default: 15).")
  int patience = 15;

  @Override
  public Integer call() {
    Tables tables =
        stack != null
            ? Tables.of(new Aws(client -> {}, Aws::network), stack)
            : Tables.of(
                new Account(URI.create(Addresses.ofRunningStack().awsEndpoint())).aws(),
                SamTemplate.STACK);
    Audit.Result result = Audit.of(tables, Duration.ofSeconds(patience));
    if (result.breaches().stream().anyMatch(breach -> breach.endsWith("left the outbox"))) {
      result = Audit.of(tables, Duration.ofSeconds(SWEEP_SECONDS));
    }
    result.breaches().forEach(System.out::println);
    System.out.println(
        Json.write(
            new TreeMap<>(
                Map.of(
                    "items",
                    result.items(),
                    "looks",
                    result.looks(),
                    "breaches",
                    result.breaches().size()))));
    return result.breaches().isEmpty() ? 0 : 1;
  }
}
