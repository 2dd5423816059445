package dev.matricula.local.stack;

import dev.matricula.notifications.Mailer;
import java.util.List;

/** A running emulator of AWS. */
public interface Emulator extends AutoCloseable {
  Account account();

  String apiUrl(String apiId);

  List<Mailer.Mail> sentMail();

  @Override
  void close();
}
