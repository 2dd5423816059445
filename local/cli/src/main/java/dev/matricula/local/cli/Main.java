package dev.matricula.local.cli;

import dev.matricula.local.web.CannotRun;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;
import software.amazon.awssdk.core.exception.SdkException;

/** The launcher's commands. */
@Command(
    name = "matricula",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    version = "1.0.0",
    footer = "%n'matricula test' runs every test.",
    subcommands = {
      DemoCommand.class,
      UpCommand.class,
      AuditCommand.class,
      SimulateCommand.class,
      SmokeCommand.class
    })
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    return new CommandLine(new Main())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionExceptionHandler(
            (failure, command, parsed) -> {
              if (!(failure instanceof CannotRun || failure instanceof SdkException)) {
                throw failure;
              }
              command
                  .getErr()
                  .println(
                      "matricula: "
                          + (failure instanceof CannotRun ? "" : "the stack cannot be read: ")
                          + failure.getMessage());
              return 2;
            });
  }
}
