package dev.matricula.notifications.mail;

import dev.matricula.shared.kernel.EmailAddress;

/** Sends one mail. It does not retry, since a failed call may still have sent it. */
public interface Mailer {
  record Mail(EmailAddress to, String subject, String text, String html) {}

  void send(Mail mail);
}
