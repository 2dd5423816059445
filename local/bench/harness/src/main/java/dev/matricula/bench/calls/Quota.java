package dev.matricula.bench.calls;

import dev.matricula.bench.model.Meter;
import dev.matricula.bench.model.Usage;
import dev.matricula.local.stack.SamTemplate;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A default limit, and what a launch of 500 requests a second for 2,000 seats asks of it. */
record Quota(String name, double limit, double demand, String beyond) {
  private static final double REQUESTS_A_SECOND = 500;
  private static final double SEATS_A_SECOND = 200;

  /** The tightest first. */
  static List<Quota> ofLaunch(Usage enroll, Consumption student) {
    double throttle =
        SamTemplate.read()
            .tree()
            .getAsJsonObject("Parameters")
            .getAsJsonObject("RequestsPerSecond")
            .get("Default")
            .getAsDouble();
    double units = REQUESTS_A_SECOND * enroll.of(Meter.OWN_TABLE_WRITE_UNITS);
    return Stream.of(
            new Quota(
                "write units/s of a new on-demand table", 4000, units, "slower replies, then 503"),
            new Quota("write units/s of a table", 40_000, units, "slower replies, then 503"),
            new Quota(
                "requests/s of the stage (RequestsPerSecond)", throttle, REQUESTS_A_SECOND, "429"),
            new Quota("requests/s of API Gateway in an account", 10_000, REQUESTS_A_SECOND, "429"),
            new Quota(
                "concurrent Lambda executions",
                1000,
                REQUESTS_A_SECOND * (enroll.of(Meter.WAIT_MILLIS) + Bill.OVERHEAD_MILLIS) / 1000,
                "503"),
            new Quota(
                "StartExecution calls/s",
                300,
                SEATS_A_SECOND * student.executions(),
                "later invoices"))
        .sorted(Comparator.comparingDouble(Quota::launches))
        .toList();
  }

  /** How many such launches at once reach the limit. */
  double launches() {
    return limit / demand;
  }
}
