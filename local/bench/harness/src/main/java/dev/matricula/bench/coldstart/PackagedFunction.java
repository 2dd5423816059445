package dev.matricula.bench.coldstart;

import dev.matricula.local.stack.SamTemplate;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import software.amazon.awssdk.services.lambda.LambdaClient;
import software.amazon.awssdk.services.lambda.model.GetFunctionConfigurationResponse;

/** A function's archive, and the configuration that Lambda starts it with. */
record PackagedFunction(
    String name, Path archive, String handler, int memoryMegabytes, Map<String, String> settings) {
  /** With the environment that the deployment gave it. */
  static PackagedFunction deployed(LambdaClient lambda, SamTemplate template, String id) {
    GetFunctionConfigurationResponse function =
        lambda.getFunctionConfiguration(get -> get.functionName(template.functionName(id)));
    return new PackagedFunction(
        id,
        Path.of(template.properties(id).get("CodeUri").getAsString()),
        function.handler(),
        function.memorySize(),
        function.environment().variables());
  }

  static Path archiveOf(String module) {
    return Path.of("local/bench", module, "target/function.zip");
  }

  /** A contender, with this function's memory and table. */
  PackagedFunction contender(String module, String otherHandler, Map<String, String> more) {
    Map<String, String> all = new HashMap<>(settings);
    all.putAll(more);
    return new PackagedFunction(module, archiveOf(module), otherHandler, memoryMegabytes, all);
  }

  File log() {
    return new File("local/bench/harness/target", name + ".log");
  }

  double archiveMegabytes() {
    return archive.toFile().length() / 1e6;
  }
}
