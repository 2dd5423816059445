package dev.matricula.bench.coldstart;

import dev.matricula.local.stack.Account;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;

/** Starts functions under AWS's runtime interface client. */
record Launcher(Jdk jdk, Account account) {
  /** Under SnapStart, Java 25 keeps all its compiler's tiers, and credentials come over HTTP. */
  ProcessBuilder command(PackagedFunction function, String runtimeApi, boolean snapStart) {
    ProcessBuilder command =
        new ProcessBuilder(
            jdk.home().resolve("bin/java").toString(),
            "-XX:MaxRAM=" + function.memoryMegabytes() + "m",
            "-XX:MaxRAMPercentage=85",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=" + (snapStart ? 4 : 1),
            "-Djava.net.preferIPv4Stack=true",
            "-Dorg.crac.Core.Compat=com.amazonaws.services.lambda.crac",
            "-cp",
            unpacked(PackagedFunction.archiveOf("runtime")) + "/lib/*",
            "com.amazonaws.services.lambda.runtime.api.client.AWSLambda",
            function.handler());
    Map<String, String> environment = command.environment();
    environment.clear();
    environment.putAll(function.settings());
    environment.put("AWS_LAMBDA_RUNTIME_API", URI.create(runtimeApi).getAuthority());
    environment.put("AWS_LAMBDA_INITIALIZATION_TYPE", snapStart ? "snap-start" : "on-demand");
    environment.put("AWS_LAMBDA_FUNCTION_MEMORY_SIZE", "" + function.memoryMegabytes());
    environment.put("AWS_REGION", Account.REGION);
    environment.put("AWS_ENDPOINT_URL", account.endpoint().toString());
    environment.put("AWS_EC2_METADATA_DISABLED", "true");
    environment.putAll(
        snapStart
            ? Map.of("AWS_CONTAINER_CREDENTIALS_FULL_URI", runtimeApi + Instance.CREDENTIALS)
            : Map.of("AWS_ACCESS_KEY_ID", "test", "AWS_SECRET_ACCESS_KEY", "test"));
    return command
        .directory(unpacked(function.archive()).toFile())
        .redirectErrorStream(true)
        .redirectOutput(function.log());
  }

  /** Where local/bench/run has put the archive's files. */
  private static Path unpacked(Path archive) {
    return Path.of(archive + ".unpacked").toAbsolutePath();
  }
}
