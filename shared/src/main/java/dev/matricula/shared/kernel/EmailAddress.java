package dev.matricula.shared.kernel;

import java.util.regex.Pattern;

/** An address that SES can deliver to, in lower case, since addresses compare without case. */
public record EmailAddress(String value) implements Text {
  private static final Pattern SHAPE =
      Pattern.compile(
          "[a-z0-9!#$%&'*+/=?^_`{|}~-]++(?:\\.[a-z0-9!#$%&'*+/=?^_`{|}~-]++)*+@LABEL(?:\\.LABEL)++"
              .replace("LABEL", "[\\p{L}\\p{M}\\p{N}\\u00B7\\u200C\\u200D-]++"));

  public EmailAddress {
    // Letter by letter, since the rule for a word's final sigma would name another domain.
    StringBuilder lower = new StringBuilder();
    value.strip().codePoints().map(Character::toLowerCase).forEach(lower::appendCodePoint);
    value = lower.toString();
    if (value.length() > 254 || !SHAPE.matcher(value).matches()) {
      throw notAnAddress();
    }
    ascii(value);
  }

  /** With the domain in Punycode, as mail servers need it. */
  public String ascii() {
    return ascii(value);
  }

  /** Where its mail lands. A tag after a plus sign does not count, nor do dots at Gmail. */
  public EmailAddress mailbox() {
    int at = value.indexOf('@');
    String user = value.substring(0, at).replaceFirst("(?<=.)\\.?\\+.*", "");
    String domain = value.substring(at);
    return new EmailAddress(
        domain.equals("@gmail.com") || domain.equals("@googlemail.com")
            ? user.replace(".", "") + "@gmail.com"
            : user + domain);
  }

  private static String ascii(String address) {
    if (address.chars().allMatch(c -> c < 128)) {
      return address;
    }
    int domain = address.indexOf('@') + 1;
    return address.substring(0, domain)
        + Domains.toAscii(address.substring(domain)).orElseThrow(EmailAddress::notAnAddress);
  }

  private static Refusal notAnAddress() {
    return Refusal.invalid("must be one e-mail address, with only ASCII before the @");
  }
}
