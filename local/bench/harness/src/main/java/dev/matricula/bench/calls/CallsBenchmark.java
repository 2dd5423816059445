package dev.matricula.bench.calls;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import dev.matricula.bench.Figures;
import dev.matricula.bench.Table;
import dev.matricula.bench.model.Meter;
import dev.matricula.bench.model.Usage;
import dev.matricula.shared.json.Json;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Counts what every route and consumer asks of AWS, in a small cohort and in a large one. */
public final class CallsBenchmark {
  private static final int SMALL = 100;
  private static final int LARGE = 10_000;

  /** Fixed pages and batches fill up differently, which alone stays below this. */
  private static final double GROWTH = 2;

  private CallsBenchmark() {}

  public static JsonObject run() {
    Profile.at(SMALL); // so that no CPU time below includes the loading of classes
    Profile large = Profile.at(LARGE);
    Profile small = Profile.at(SMALL);
    Map<String, Double> growing = compare(small.all(), large.all());
    Consumption student = Consumption.ofOneStudent();
    Bill students = new Bill(student, 1000);
    Bill idle = new Bill(Consumption.ofIdleMonth(), 1).withStandingCharges();
    print(students, idle);
    Usage enroll = requireNonNull(large.routes().get(Profile.ENROLL));
    Table quotas =
        new Table(
            "Default quotas against a launch of 5,000 students in 10 s",
            "quota",
            "limit",
            "one launch",
            "met at x launches",
            "beyond it");
    Quota.ofLaunch(enroll, student)
        .forEach(
            quota ->
                quotas.row(
                    quota.name(), quota.limit(), quota.demand(), quota.launches(), quota.beyond()));
    quotas.print();

    JsonObject figures = new JsonObject();
    figures.addProperty("enroll_round_trips", (int) enroll.of(Meter.ROUND_TRIPS));
    figures.addProperty(
        "max_writes_per_message",
        Math.max(
            most(small.messages(), Meter.WRITE_CALLS), most(large.messages(), Meter.WRITE_CALLS)));
    figures.addProperty("usd_per_1000_students", Figures.rounded(students.total()));
    figures.addProperty("usd_idle_month", Figures.rounded(idle.total()));
    figures.addProperty("scans_on_requests", most(large.routes(), Meter.SCANS));
    figures.add("units_grow_times", Json.tree(growing));
    figures.add("not_reached", Json.tree(large.missed()));
    return figures;
  }

  /** Prints both, and returns how many times the units grew, for what grows with the cohort. */
  private static Map<String, Double> compare(Map<String, Usage> small, Map<String, Usage> large) {
    Table table =
        new Table(
            "The dearest call of each kind at "
                + SMALL
                + " / "
                + LARGE
                + " enrollments (waits are modelled, CPU is measured)",
            "route, message or command",
            "round trips",
            "write calls",
            "read units",
            "write units",
            "wait ms",
            "CPU ms");
    Map<String, Double> growing = new LinkedHashMap<>();
    large.forEach(
        (name, after) -> {
          Usage before = small.getOrDefault(name, after);
          Stream<String> pairs =
              Stream.of(
                      Meter.ROUND_TRIPS,
                      Meter.WRITE_CALLS,
                      Meter.READ_UNITS,
                      Meter.WRITE_UNITS,
                      Meter.WAIT_MILLIS,
                      Meter.CPU_MILLIS)
                  .map(meter -> Math.round(before.of(meter)) + " / " + Math.round(after.of(meter)));
          table.row(Stream.concat(Stream.of(name), pairs).toArray());
          if (units(after) > GROWTH * units(before)) {
            growing.put(name, Figures.rounded(units(after) / units(before)));
          }
        });
    table.print();
    return growing;
  }

  private static void print(Bill students, Bill idle) {
    Table table =
        new Table(
            "The bill in US dollars (list prices of us-east-1, no free tier)",
            "service",
            "1,000 students",
            "idle month");
    idle.dollars()
        .forEach(
            (service, amount) ->
                table.row(service, students.dollars().getOrDefault(service, 0.0), amount));
    table.row("total", students.total(), idle.total());
    table.print();
  }

  private static double units(Usage usage) {
    return usage.of(Meter.READ_UNITS) + usage.of(Meter.WRITE_UNITS);
  }

  private static int most(Map<String, Usage> dearest, Meter meter) {
    return (int)
        dearest.values().stream().mapToDouble(usage -> usage.of(meter)).max().orElseThrow();
  }
}
