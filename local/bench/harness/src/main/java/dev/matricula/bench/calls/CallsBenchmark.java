package dev.matricula.bench.calls;

import static java.util.Objects.requireNonNull;

import dev.matricula.bench.Figures;
import dev.matricula.bench.Table;
import dev.matricula.bench.model.Meter;
import dev.matricula.bench.model.Usage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Counts what every route and consumer asks of AWS, in a small cohort and in a large one. */
public final class CallsBenchmark {
  private static final int SMALL = 100;
  private static final int LARGE = 10_000;

  /** Fixed pages and batches fill up differently, which alone stays below this. */
  private static final double GROWTH = 2;

  /** What one kind of call uses in each cohort. */
  private record Call(String name, Usage small, Usage large) {
    String both(Meter meter) {
      return Math.round(small.of(meter)) + " / " + Math.round(large.of(meter));
    }
  }

  private CallsBenchmark() {}

  public static Map<String, Object> run() {
    Profile.at(SMALL); // so that no CPU time below includes the loading of classes
    Profile large = Profile.at(LARGE);
    Profile small = Profile.at(SMALL);
    List<Call> calls = new ArrayList<>();
    large
        .all()
        .forEach(
            (name, usage) ->
                calls.add(new Call(name, small.all().getOrDefault(name, usage), usage)));
    print(calls);
    Usage student = Consumption.ofOneStudent();
    Bill students = new Bill(student, 1000);
    Bill idle = new Bill(Consumption.ofIdleMonth(), 1).withStandingCharges();
    String title = "The bill in US dollars (list prices of us-east-1, no free tier)";
    new Table<>(title, idle.lines().keySet())
        .column("service", service -> service)
        .column("1,000 students", service -> students.lines().getOrDefault(service, 0.0))
        .column("idle month", service -> idle.lines().getOrDefault(service, 0.0))
        .print();
    Usage enroll = requireNonNull(large.routes().get(Profile.ENROLL));
    List<Quota> quotas = Quota.ofLaunch(enroll, student);
    new Table<>("Default quotas against a launch of 5,000 students in 10 s", quotas)
        .column("quota", Quota::name)
        .column("limit", Quota::limit)
        .column("one launch", Quota::demand)
        .column("met at x launches", Quota::launches)
        .column("beyond it", Quota::beyond)
        .print();

    Map<String, Object> figures = new LinkedHashMap<>();
    figures.put("enroll_round_trips", (int) enroll.of(Meter.ROUND_TRIPS));
    figures.put(
        "max_writes_per_message",
        Math.max(
            most(small.messages(), Meter.WRITE_CALLS), most(large.messages(), Meter.WRITE_CALLS)));
    figures.put("usd_per_1000_students", Figures.rounded(students.total()));
    figures.put("usd_idle_month", Figures.rounded(idle.total()));
    figures.put("scans_on_requests", most(large.routes(), Meter.SCANS));
    figures.put("units_grow_times", growth(calls));
    figures.put("not_reached", large.missed());
    return figures;
  }

  private static void print(List<Call> calls) {
    String title = "The dearest call of each kind at " + SMALL + " / " + LARGE + " enrollments";
    new Table<>(title + " (waits are modelled, CPU is measured)", calls)
        .column("route, message or command", Call::name)
        .column("round trips", call -> call.both(Meter.ROUND_TRIPS))
        .column("write calls", call -> call.both(Meter.WRITE_CALLS))
        .column("read units", call -> call.both(Meter.READ_UNITS))
        .column("write units", call -> call.both(Meter.WRITE_UNITS))
        .column("wait ms", call -> call.both(Meter.WAIT_MILLIS))
        .column("CPU ms", call -> call.both(Meter.CPU_MILLIS))
        .print();
  }

  /** How many times the units grew, for what grows with the cohort. */
  private static Map<String, Double> growth(List<Call> calls) {
    Map<String, Double> growth = new LinkedHashMap<>();
    for (Call call : calls) {
      if (units(call.large()) > GROWTH * units(call.small())) {
        growth.put(call.name(), Figures.rounded(units(call.large()) / units(call.small())));
      }
    }
    return growth;
  }

  private static double units(Usage usage) {
    return usage.of(Meter.READ_UNITS) + usage.of(Meter.WRITE_UNITS);
  }

  private static int most(Map<String, Usage> dearest, Meter meter) {
    return (int)
        dearest.values().stream().mapToDouble(usage -> usage.of(meter)).max().orElseThrow();
  }
}
