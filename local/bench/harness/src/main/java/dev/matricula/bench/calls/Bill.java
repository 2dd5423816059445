package dev.matricula.bench.calls;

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

  Bill(Consumption consumption, int times) {
    Usage used = consumption.usage();
    double gigabytes =
        TEMPLATE
                .tree()
                .getAsJsonObject("Globals")
                .getAsJsonObject("Function")
                .get("MemorySize")
                .getAsDouble()
            / 1024;
    double millis = used.of(Meter.WAIT_MILLIS) + used.of(Meter.INVOCATIONS) * OVERHEAD_MILLIS;
    dollars.put("API Gateway", used.of(Meter.REQUESTS) * 3.50 / MILLION);
    dollars.put(
        "Lambda",
        used.of(Meter.INVOCATIONS) * 0.20 / MILLION + gigabytes * millis / 1000 * 0.0000133334);
    dollars.put(
        "DynamoDB requests",
        (used.of(Meter.WRITE_UNITS) * 0.625 + used.of(Meter.READ_UNITS) * 0.125) / MILLION);
    dollars.put(
        "DynamoDB storage and backup, a year",
        consumption.storedBytes() / GIGABYTE * (0.25 + 0.20) * 12);
    dollars.put("EventBridge", used.of(Meter.EVENTS) * 1.00 / MILLION);
    // A message is sent, received and deleted.
    dollars.put("SQS", used.of(Meter.MESSAGES) * 3 * 0.40 / MILLION);
    dollars.put("Step Functions", consumption.transitions() * 0.025 / 1000);
    dollars.put("SES", used.of(Meter.MAILS) * 0.10 / 1000);
    dollars.put("Logs", used.of(Meter.LOG_BYTES) / GIGABYTE * 0.50);
    dollars.put(
        "X-Ray, if every invocation is sampled", used.of(Meter.INVOCATIONS) * 5.00 / MILLION);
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

  Map<String, Double> dollars() {
    return dollars;
  }

  double total() {
    return dollars.values().stream().mapToDouble(Double::doubleValue).sum();
  }

  private static int count(String type) {
    return TEMPLATE.resources("AWS::" + type).size();
  }
}
