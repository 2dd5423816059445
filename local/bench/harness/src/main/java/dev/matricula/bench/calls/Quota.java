package dev.matricula.bench.calls;

import com.google.gson.JsonObject;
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
  static List<Quota> ofLaunch(Usage enroll, Usage student) {
    JsonObject parameters = SamTemplate.read().tree().getAsJsonObject("Parameters");
    double stage = parameters.getAsJsonObject("RequestsPerSecond").get("Default").getAsDouble();
    double units = REQUESTS_A_SECOND * enroll.of(Meter.OWN_TABLE_WRITE_UNITS);
    double busy = REQUESTS_A_SECOND * (enroll.of(Meter.WAIT_MILLIS) + Bill.OVERHEAD_MILLIS) / 1000;
    double starts = SEATS_A_SECOND * student.of(Meter.EXECUTIONS);
    String throttled = "slower replies, then 503";
    return Stream.of(
            new Quota("write units/s of a new on-demand table", 4000, units, throttled),
            new Quota("write units/s of a table", 40_000, units, throttled),
            new Quota(
                "requests/s of the stage (RequestsPerSecond)", stage, REQUESTS_A_SECOND, "429"),
            new Quota("requests/s of API Gateway in an account", 10_000, REQUESTS_A_SECOND, "429"),
            new Quota("concurrent Lambda executions", 1000, busy, "503"),
            new Quota("StartExecution calls/s", 300, starts, "later invoices"))
        .sorted(Comparator.comparingDouble(Quota::launches))
        .toList();
  }

  /** How many such launches at once reach the limit. */
  double launches() {
    return limit / demand;
  }
}
