package dev.matricula.bench.calls;

import com.google.gson.JsonObject;
import dev.matricula.bench.model.Meter;
import dev.matricula.bench.model.Usage;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.local.world.Wiring;
import java.util.LinkedHashMap;
import java.util.Map;

/** Consumption at the list prices of us-east-1, with no free tier. */
final class Bill {
  private static final double MILLION = 1e6;
  private static final double GIGABYTE = 1 << 30;

  /** Assumed for the SDK, TLS and the runtime, which the meters do not see. */
  static final double OVERHEAD_MILLIS = 20;

  /** An idle mapping keeps five long polls of 20 seconds open. */
  private static final double IDLE_POLLS_A_MONTH = 5 * 3 * 60 * 24 * 30;

  private static final SamTemplate TEMPLATE = SamTemplate.read();

  private final Map<String, Double> dollars = new LinkedHashMap<>();

  Bill(Usage used, int times) {
    JsonObject defaults = TEMPLATE.tree().getAsJsonObject("Globals").getAsJsonObject("Function");
    double invocations = used.of(Meter.INVOCATIONS);
    double seconds = (used.of(Meter.WAIT_MILLIS) + invocations * OVERHEAD_MILLIS) / 1000;
    double gigabyteSeconds = defaults.get("MemorySize").getAsDouble() / 1024 * seconds;
    dollars.put("API Gateway", used.of(Meter.REQUESTS) * 3.50 / MILLION);
    dollars.put("Lambda", invocations * 0.20 / MILLION + gigabyteSeconds * 0.0000133334);
    dollars.put(
        "DynamoDB requests",
        (used.of(Meter.WRITE_UNITS) * 0.625 + used.of(Meter.READ_UNITS) * 0.125) / MILLION);
    dollars.put(
        "DynamoDB storage and backup, a year",
        used.of(Meter.STORED_BYTES) / GIGABYTE * (0.25 + 0.20) * 12);
    dollars.put("EventBridge", used.of(Meter.EVENTS) * 1.00 / MILLION);
    // A message is sent, received and deleted.
    dollars.put("SQS", used.of(Meter.MESSAGES) * 3 * 0.40 / MILLION);
    dollars.put("Step Functions", used.of(Meter.TRANSITIONS) * 0.025 / 1000);
    dollars.put("SES", used.of(Meter.MAILS) * 0.10 / 1000);
    dollars.put("Logs", used.of(Meter.LOG_BYTES) / GIGABYTE * 0.50);
    dollars.put("X-Ray, if every invocation is sampled", invocations * 5.00 / MILLION);
    dollars.replaceAll((service, amount) -> amount * times);
  }

  /** Adds what the template's resources cost each month by being there. */
  Bill withStandingCharges() {
    dollars.merge(
        "SQS", Wiring.TEMPLATE.queues().size() * IDLE_POLLS_A_MONTH * 0.40 / MILLION, Double::sum);
    dollars.put("Secrets Manager", count("SecretsManager::Secret") * 0.40);
    dollars.put(
        "Metrics, alarms and the dashboard",
        count("Logs::MetricFilter") * 0.30
            + count("CloudWatch::Alarm") * 0.10
            + count("CloudWatch::Dashboard") * 3.00);
    return this;
  }

  /** The dollars for each service, and then the total. */
  Map<String, Double> lines() {
    Map<String, Double> lines = new LinkedHashMap<>(dollars);
    lines.put("total", total());
    return lines;
  }

  double total() {
    return dollars.values().stream().mapToDouble(Double::doubleValue).sum();
  }

  private static int count(String type) {
    return TEMPLATE.resources("AWS::" + type).size();
  }
}
