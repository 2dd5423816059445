package dev.matricula.local;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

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
    System.exit(
        new CommandLine(new Main())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExecutionExceptionHandler(
                (failure, command, parsed) -> {
                  if (!(failure instanceof CannotRun)) {
                    throw failure;
                  }
                  System.err.println("matricula: " + failure.getMessage());
                  return 2;
                })
            .execute(args));
  }
}
