package dev.matricula.local.cli;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.local.stack.Account;
import dev.matricula.local.stack.Addresses;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.shared.platform.Aws;
import java.net.URI;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Chooses between the running local stack and one on AWS. */
final class StackOption {
  @Option(
      names = "--stack",
      paramLabel = "NAME",
      description =
          "A stack on AWS, reached with your usual credentials and region (default: the local one).")
  @Nullable String onAws;

  String name() {
    return requireNonNullElse(onAws, SamTemplate.STACK);
  }

  Aws aws() {
    return onAws != null
        ? new Aws(client -> {}, Aws::network)
        : new Account(URI.create(Addresses.ofRunningStack().awsEndpoint())).aws();
  }
}
