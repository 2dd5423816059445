package dev.matricula.local.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.stack.Account;
import dev.matricula.local.stack.Ports;
import dev.matricula.local.stack.Tables;
import dev.matricula.local.web.Server;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class LauncherTest {
  @Test
  void aStackThatCannotBeReadIsOneLineAndNoStackTrace() {
    @CommandLine.Command(name = "unreadable")
    class Unreadable implements Runnable {
      @Override
      public void run() {
        Tables.of(new Account(URI.create(Server.url(Ports.free().emulator()))).aws(), "matricula");
      }
    }
    StringWriter errors = new StringWriter();

    assertThat(
            Main.commandLine()
                .addSubcommand(new Unreadable())
                .setErr(new PrintWriter(errors, true))
                .execute("unreadable"))
        .isEqualTo(2);
    assertThat(errors.toString()).startsWith("matricula: the stack cannot be read").hasLineCount(1);
  }

  @Test
  void theHelpNamesEachCommandAndOptionThatTheScriptHandlesItself() throws Exception {
    List<String> handled =
        Pattern.compile("(?m)(?<=\" = )\\w+(?= ])|^ +--\\w+(?=\\))")
            .matcher(Files.readString(Path.of("matricula")))
            .results()
            .map(found -> found.group().strip())
            .toList();

    assertThat(handled).contains("test", "--upgrade");
    assertThat(
            Main.commandLine().getUsageMessage().lines().map(line -> line.strip().split(" ", 2)[0]))
        .containsAll(handled);
  }

  @Test
  void aFailedBuildIsShownWithoutEscapeCodes(@TempDir Path folder) throws Exception {
    Files.copy(Path.of("matricula"), folder.resolve("matricula"));
    Path maven =
        Files.writeString(
            folder.resolve("mvn"), "#!/bin/sh\nprintf '\\033[0mIt broke.\\033[0m'\nexit 1\n");
    assertThat(maven.toFile().setExecutable(true)).isTrue();
    ProcessBuilder launcher =
        new ProcessBuilder("sh", folder.resolve("matricula").toString(), "audit")
            .redirectErrorStream(true);
    launcher.environment().merge("PATH", folder.toString(), (path, first) -> first + ":" + path);

    assertThat(new String(launcher.start().getInputStream().readAllBytes(), UTF_8))
        .contains("It broke.")
        .doesNotContain("\u001b");
  }
}
