package dev.matricula.local.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.stack.PythonTools;
import dev.matricula.local.stack.SamTemplate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The template, as SAM's translator expands it, must leave room under each of AWS's limits. */
class TemplateLimitsTest {
  /** The pages are under docs.aws.amazon.com. */
  private enum Limit {
    // AWSCloudFormation/latest/UserGuide/cloudformation-limits.html, which allows 500 resources
    RESOURCES(400),
    TEMPLATE_BODY(1_000_000 / 2),
    // lambda/latest/dg/gettingstarted-limits.html
    FUNCTION_POLICY(20_480 / 2),
    ENVIRONMENT(4_096 / 2),
    // IAM/latest/UserGuide/reference_iam-quotas.html
    INLINE_POLICIES(10_240 / 2),
    MANAGED_POLICY(6_144 / 2),
    TRUST_POLICY(2_048 / 2),
    // AWSSimpleQueueService/latest/SQSDeveloperGuide/quotas-policies.html
    QUEUE_POLICY(8_192 / 2),
    // eventbridge/latest/userguide/eb-quota.html
    EVENT_PATTERN(2_048 / 2);

    private final int ceiling;

    Limit(int ceiling) {
      this.ceiling = ceiling;
    }
  }

  private record Size(Limit limit, String resource, int size) {
    boolean isTooLarge() {
      return size >= limit.ceiling;
    }
  }

  @Test
  void theTemplateHasUnder400ResourcesAndUsesUnderHalfOfEveryOtherLimit() throws Exception {
    List<Size> sizes = measure(Path.of("template.yaml"));

    assertThat(sizes).map(Size::limit).contains(Limit.values());
    assertThat(sizes).filteredOn(Size::isTooLarge).isEmpty();
  }

  @Test
  void aTemplateThatOutgrowsALimitIsFoundOut(@TempDir Path folder) throws Exception {
    String schedules =
        IntStream.range(0, 200)
            .mapToObj(
                "        At%d: {Type: Schedule, Properties: {Schedule: rate(1 day)}}\n"::formatted)
            .collect(Collectors.joining());
    String padding = "x".repeat(10_000);
    String overgrown =
        SamTemplate.file("template.yaml")
            .replace("Events: &sweep\n", "Events: &sweep\n" + schedules)
            .replace("2012-10-17", padding)
            .replace("source: [matricula]", "source: [" + padding + "]")
            .replace("BUS: !Ref Bus", "BUS: " + padding);

    assertThat(measure(Files.writeString(folder.resolve("template.yaml"), overgrown)))
        .filteredOn(Size::isTooLarge)
        .map(Size::limit)
        .contains(Limit.values());
  }

  private static List<Size> measure(Path template) throws IOException, InterruptedException {
    Process script =
        PythonTools.command(
                "python", "local/e2e/src/test/resources/template_sizes.py", template.toString())
            .start();
    String output = new String(script.getInputStream().readAllBytes(), UTF_8);
    assertThat(script.waitFor()).as(output).isZero();
    return output
        .lines()
        .map(line -> line.split(" "))
        .map(row -> new Size(Limit.valueOf(row[0]), row[1], Integer.parseInt(row[2])))
        .toList();
  }
}
