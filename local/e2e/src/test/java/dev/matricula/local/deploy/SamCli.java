package dev.matricula.local.deploy;

import dev.matricula.local.stack.Account;
import dev.matricula.local.stack.Deployment;
import dev.matricula.local.stack.PythonTools;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The real SAM CLI, run in a folder that holds the template and samconfig.toml. */
public record SamCli(Account account, Path folder) implements Deployment {
  @Override
  public void apply(Map<String, String> parameters) {
    List<String> arguments =
        new ArrayList<>(List.of("deploy", "--no-confirm-changeset", "--parameter-overrides"));
    parameters.forEach((name, value) -> arguments.add(name + "=\"" + value + "\""));
    run(arguments.toArray(String[]::new));
  }

  String run(String... arguments) {
    ProcessBuilder command =
        PythonTools.command(Path.of("local/sam-requirements.txt"), "sam", "sam", arguments)
            .directory(folder.toFile());
    command.environment().put("__SAM_CLI_APP_DIR", settings().toString());
    command.environment().put("SAM_CLI_POLL_DELAY", "1");
    return Ran.against(account, command).succeeded();
  }

  /** SAM asks the internet for a newer version unless its settings say that it just has. */
  private static Path settings() {
    try {
      Path folder = Files.createDirectories(PythonTools.LOCAL.resolve("sam-settings"));
      Files.writeString(
          folder.resolve("metadata.json"),
          "{\"lastVersionCheck\": " + Instant.now().getEpochSecond() + ".0}");
      return folder;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
