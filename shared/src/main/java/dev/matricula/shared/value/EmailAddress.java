package dev.matricula.shared.value;

import java.net.IDN;
import java.util.Locale;
import java.util.regex.Pattern;

/** An address that SES can deliver to, in lower case, since addresses compare without case. */
public record EmailAddress(String value) implements Text {
  private static final Pattern SHAPE =
      Pattern.compile(
          "[a-z0-9!#$%&'*+/=?^_`{|}~-]++(?:\\.[a-z0-9!#$%&'*+/=?^_`{|}~-]++)*+@[\\p{L}\\p{N}-]++(?:\\.[\\p{L}\\p{N}-]++)++");

  public EmailAddress {
    value = value.strip().toLowerCase(Locale.ROOT);
    if (value.length() > 254 || !SHAPE.matcher(value).matches()) {
      throw notAnAddress();
    }
    ascii(value);
  }

  /** With the domain in Punycode, as mail servers need it. */
  public String ascii() {
    return ascii(value);
  }

  private static String ascii(String address) {
    if (address.chars().allMatch(c -> c < 128)) {
      return address;
    }
    int domain = address.indexOf('@') + 1;
    try {
      return address.substring(0, domain) + IDN.toASCII(address.substring(domain));
    } catch (IllegalArgumentException e) {
      throw notAnAddress();
    }
  }

  private static Refusal notAnAddress() {
    return Refusal.invalid("must be one e-mail address, with only ASCII before the @");
  }
}
