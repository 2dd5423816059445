package dev.matricula.local.stack;

import dev.matricula.notifications.mail.Mailer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** An emulator of AWS that posts each invocation of a function to our host. */
public interface Emulator extends AutoCloseable {
  /** Launches an emulator on its port, without waiting for it. */
  interface Starter {
    Emulator start(Ports ports, Path log);
  }

  void awaitReady();

  Account account();

  /** The id that the API will get, if that is known before it is deployed. */
  default Optional<String> fixedApiId() {
    return Optional.empty();
  }

  /** Makes good what the emulator's CloudFormation has left undone on the API. */
  default void finishApi(String apiId) {}

  List<Mailer.Mail> sentMail();

  @Override
  void close();
}
