package dev.matricula.notifications.mail;

import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.platform.Aws;
import dev.matricula.shared.platform.Platform;
import jakarta.mail.internet.InternetAddress;
import java.io.UncheckedIOException;
import java.io.UnsupportedEncodingException;
import software.amazon.awssdk.services.ses.SesClient;
import software.amazon.awssdk.services.ses.model.Content;
import software.amazon.awssdk.services.ses.model.Message;

/** Mail through SES. */
final class SesMailer implements Mailer {
  private final SesClient client;
  private final String sender;

  SesMailer(Aws aws, Platform platform) {
    this.client = aws.client(SesClient.builder(), 1);
    this.sender =
        sender(platform.setting("SCHOOL_NAME"), new EmailAddress(platform.setting("SENDER")));
  }

  @Override
  public void send(Mail mail) {
    Message message =
        Message.builder()
            .subject(utf8(mail.subject()))
            .body(body -> body.text(utf8(mail.text())).html(utf8(mail.html())))
            .build();
    String address = mail.to().ascii();
    client.sendEmail(
        send -> send.source(sender).destination(to -> to.toAddresses(address)).message(message));
  }

  private static Content utf8(String text) {
    return Content.builder().charset("UTF-8").data(text).build();
  }

  /** The library quotes or encodes any name, but would let a line break through. */
  static String sender(String name, EmailAddress address) {
    try {
      return new InternetAddress(address.ascii(), name.replaceAll("\\R", " "), "UTF-8").toString();
    } catch (UnsupportedEncodingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
