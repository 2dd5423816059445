package dev.matricula.bench.coldstart;

import static java.util.Objects.requireNonNull;

import dev.matricula.local.stack.Account;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Unpacks archives, and starts them under AWS's runtime interface client. */
final class Launcher {
  private static final Path WORK = Path.of("local/bench/harness/target/functions").toAbsolutePath();

  private final Jdk jdk;
  private final Account account;
  private final Map<Path, Path> unpacked = new HashMap<>();

  Launcher(Jdk jdk, Account account) {
    this.jdk = jdk;
    this.account = account;
  }

  /** Under SnapStart, Java 25 keeps all its compiler's tiers, and credentials come over HTTP. */
  ProcessBuilder command(Packaged function, String runtimeApi, boolean snapStart) {
    Path root = unpack(function.archive());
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
            unpack(Packaged.archiveOf("runtime")) + "/lib/*",
            "com.amazonaws.services.lambda.runtime.api.client.AWSLambda",
            function.handler());
    Map<String, String> environment = command.environment();
    environment.clear();
    environment.putAll(function.settings());
    environment.putAll(
        Map.of(
            "AWS_LAMBDA_RUNTIME_API",
            URI.create(runtimeApi).getAuthority(),
            "AWS_LAMBDA_INITIALIZATION_TYPE",
            snapStart ? "snap-start" : "on-demand",
            "AWS_LAMBDA_FUNCTION_MEMORY_SIZE",
            "" + function.memoryMegabytes(),
            "AWS_REGION",
            Account.REGION,
            "AWS_ENDPOINT_URL",
            account.endpoint().toString(),
            "AWS_EC2_METADATA_DISABLED",
            "true"));
    environment.putAll(
        snapStart
            ? Map.of("AWS_CONTAINER_CREDENTIALS_FULL_URI", runtimeApi + Instance.CREDENTIALS)
            : Map.of("AWS_ACCESS_KEY_ID", "test", "AWS_SECRET_ACCESS_KEY", "test"));
    return command
        .directory(root.toFile())
        .redirectErrorStream(true)
        .redirectOutput(log(function).toFile());
  }

  static Path log(Packaged function) {
    return WORK.resolve(function.name() + ".log");
  }

  private Path unpack(Path archive) {
    return unpacked.computeIfAbsent(
        archive,
        unused -> {
          Path root = WORK.resolve(archive.getName(archive.getNameCount() - 3));
          try (ZipFile zip = new ZipFile(archive.toFile());
              Stream<Path> old = Files.walk(Files.createDirectories(root))) {
            for (Path stale : old.filter(Files::isRegularFile).toList()) {
              Files.delete(stale);
            }
            for (ZipEntry entry : zip.stream().filter(each -> !each.isDirectory()).toList()) {
              Path file = root.resolve(entry.getName());
              Files.createDirectories(requireNonNull(file.getParent()));
              Files.copy(zip.getInputStream(entry), file, StandardCopyOption.REPLACE_EXISTING);
            }
            return root;
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }
}
