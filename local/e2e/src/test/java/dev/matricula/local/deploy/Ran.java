package dev.matricula.local.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.cli.Main;
import dev.matricula.local.stack.Account;
import dev.matricula.local.stack.PythonTools;
import dev.matricula.local.stack.Stack;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A program that has ended. */
record Ran(int status, String output) {
  /** Runs an {@link PythonTools#offline} command with every AWS client pointed at the emulator. */
  static Ran against(Account account, ProcessBuilder command) {
    command.environment().put("AWS_ENDPOINT_URL", account.endpoint().toString());
    command.environment().put("AWS_REGION", Account.REGION);
    command.environment().put("no_proxy", "*");
    try {
      Process process = command.start();
      process.getOutputStream().close();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      return new Ran(process.onExit().join().exitValue(), output);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The smoke command, by the way that it takes to a stack on AWS. */
  static Ran smoke(Stack stack, String... options) {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "smoke"));
    command.addAll(List.of(options));
    return against(stack.account(), PythonTools.offline(new ProcessBuilder(command)));
  }

  String succeeded() {
    assertThat(status).as(output).isZero();
    return output;
  }
}
