package dev.matricula.notifications.mail;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.platform.Aws;
import dev.matricula.shared.platform.Platform;
import java.util.Base64;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import software.amazon.awssdk.services.ses.SesClient;
import software.amazon.awssdk.services.ses.model.Content;
import software.amazon.awssdk.services.ses.model.Message;

/** Mail through SES. */
final class SesMailer implements Mailer {
  /** Keeps an encoded word within the 75 characters of RFC 2047, at four bytes a character. */
  private static final Pattern WORD = Pattern.compile("(?s).{1,11}");

  private final SesClient client;
  private final String sender;

  SesMailer(Aws aws, Platform platform) {
    this.client = aws.client(SesClient.builder(), 1);
    this.sender =
        encodedWords(platform.setting("SCHOOL_NAME"))
            + " <"
            + new EmailAddress(platform.setting("SENDER")).ascii()
            + ">";
  }

  @Override
  public void send(Mail mail) {
    Message message =
        Message.builder()
            .subject(utf8(mail.subject()))
            .body(body -> body.text(utf8(mail.text())).html(utf8(mail.html())))
            .build();
    client.sendEmail(
        send ->
            send.source(sender)
                .destination(to -> to.toAddresses(mail.to().ascii()))
                .message(message));
  }

  private static Content utf8(String text) {
    return Content.builder().charset("UTF-8").data(text).build();
  }

  /** Encoded, a display name can hold any character and cannot be taken for an address. */
  private static String encodedWords(String name) {
    return WORD.matcher(name)
        .results()
        .map(
            word ->
                "=?UTF-8?B?"
                    + Base64.getEncoder().encodeToString(word.group().getBytes(UTF_8))
                    + "?=")
        .collect(Collectors.joining(" "));
  }
}
