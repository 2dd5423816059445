package dev.matricula.local.generated;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class TemplateGeneratedTest {
  @Test
  void theTemplateHasTheRoutesAndSubscriptionsThatTheFunctionsDeclare() throws IOException {
    Path file = Path.of("template.yaml");
    String generated = new TemplateBlocks().rewrite(Files.readString(file));
    if (Boolean.getBoolean("generate")) {
      Files.writeString(file, generated);
    }
    assertThat(file).as("run ./matricula generate").hasContent(generated);
  }
}
