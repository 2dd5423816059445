package dev.matricula.local.stack;

import dev.matricula.local.web.CannotRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** The pinned Python programs, installed under .local/ on first use. */
public final class PythonTools {
  public static final Path LOCAL = Path.of(".local").toAbsolutePath();

  /** No tool may look for real credentials, touch a Docker engine or report home. */
  private static final Map<String, String> OFFLINE =
      Map.of(
          "DOCKER_HOST",
          "unix:///nonexistent",
          "AWS_ACCESS_KEY_ID",
          "test",
          "AWS_SECRET_ACCESS_KEY",
          "test",
          "AWS_DEFAULT_REGION",
          Account.REGION,
          "AWS_EC2_METADATA_DISABLED",
          "true",
          "AWS_CONFIG_FILE",
          "/dev/null",
          "AWS_SHARED_CREDENTIALS_FILE",
          "/dev/null",
          "SAM_CLI_TELEMETRY",
          "0");

  private PythonTools() {}

  /** A program of the set that local/requirements.txt pins. */
  public static ProcessBuilder command(String program, String... arguments) {
    return command(Path.of("local/requirements.txt"), "venv", program, arguments);
  }

  public static synchronized ProcessBuilder command(
      Path requirements, String folder, String program, String... arguments) {
    Path venv = LOCAL.resolve(folder);
    Path installed = venv.resolve("installed.txt");
    try {
      if (!Files.exists(installed) || Files.mismatch(requirements, installed) >= 0) {
        System.err.println("Installing " + requirements + " into .local/" + folder + "...");
        install(new ProcessBuilder("python3", "-m", "venv", "--clear", venv.toString()));
        install(
            new ProcessBuilder(
                venv.resolve("bin/pip").toString(),
                "install",
                "--quiet",
                "--disable-pip-version-check",
                "-r",
                requirements.toString()));
        Files.copy(requirements, installed);
      }
    } catch (IOException | InterruptedException e) {
      throw new CannotRun("Python (python3), with its venv module, is needed: " + e.getMessage());
    }
    ProcessBuilder command =
        new ProcessBuilder(
            Stream.concat(
                    Stream.of(venv.resolve("bin").resolve(program).toString()),
                    Stream.of(arguments))
                .toList());
    return offline(command);
  }

  /** Leaves a command only dummy credentials, and joins its two outputs. */
  public static ProcessBuilder offline(ProcessBuilder command) {
    command.environment().keySet().removeIf(name -> name.startsWith("AWS_"));
    command.environment().putAll(OFFLINE);
    return command.redirectErrorStream(true);
  }

  private static void install(ProcessBuilder step) throws IOException, InterruptedException {
    Path log = Files.createDirectories(LOCAL).resolve("install.log");
    if (step.redirectErrorStream(true).redirectOutput(log.toFile()).start().waitFor() != 0) {
      throw new CannotRun("the Python tools could not be installed; see " + log + ".");
    }
  }
}
