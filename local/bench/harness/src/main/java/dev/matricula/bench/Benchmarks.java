package dev.matricula.bench;

import dev.matricula.bench.calls.CallsBenchmark;
import dev.matricula.bench.coldstart.ColdStartBenchmark;
import dev.matricula.bench.rush.RushBenchmark;
import dev.matricula.local.web.CannotRun;
import dev.matricula.shared.json.Json;
import java.util.List;

/** Runs the named benchmark, or all three. Each ends with its figures as a line of JSON. */
public final class Benchmarks {
  private Benchmarks() {}

  public static void main(String[] args) {
    List<String> names = args.length == 0 ? List.of("cold-start", "rush", "calls") : List.of(args);
    try {
      for (String name : names) {
        Object figures =
            switch (name) {
              case "cold-start" -> ColdStartBenchmark.run();
              case "rush" -> RushBenchmark.run();
              case "calls" -> CallsBenchmark.run();
              default -> throw new CannotRun("there is no benchmark named " + name + ".");
            };
        System.out.println("\n" + Json.write(figures));
      }
    } catch (CannotRun reason) {
      System.err.println("matricula: " + reason.getMessage());
      System.exit(2);
    }
  }
}
