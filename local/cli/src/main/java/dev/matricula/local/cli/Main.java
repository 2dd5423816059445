package dev.matricula.local.cli;

import dev.matricula.local.web.CannotRun;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import software.amazon.awssdk.core.exception.SdkException;

/** The launcher's commands. */
@Command(
    name = "matricula",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    version = "1.0.0",
    subcommands = {
      DemoCommand.class,
      UpCommand.class,
      AuditCommand.class,
      SimulateCommand.class,
      SmokeCommand.class
    })
public final class Main {
  /** The launcher's script runs these itself. They follow the others in the help. */
  private static final String SCRIPT_COMMANDS =
      """
        test      Runs every test. With an option:
                    --upgrade     only tests an upgrade from release 1.0.0
                    --mutation    only measures how many mutants the tests kill
                    --sam         also deploys with the SAM CLI
                    --localstack  uses LocalStack as the emulator; needs Docker
        generate  Rewrites the files that are generated from the declarations.
        bench     Runs a benchmark: cold-start (the default), rush or calls.\
      """;

  private Main() {}

  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    CommandLine commands = new CommandLine(new Main());
    commands.getCommandSpec().usageMessage().footer(SCRIPT_COMMANDS);
    return commands
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionExceptionHandler(Main::explain);
  }

  private static int explain(Exception failure, CommandLine command, ParseResult parsed)
      throws Exception {
    if (!(failure instanceof CannotRun || failure instanceof SdkException)) {
      throw failure;
    }
    String context = failure instanceof CannotRun ? "" : "the stack cannot be read: ";
    command.getErr().println("matricula: " + context + failure.getMessage());
    return 2;
  }
}
