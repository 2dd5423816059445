package dev.matricula.shared.kernel;

import java.util.List;
import java.util.stream.Stream;

/** A hash of a subject or of an address. It lets any context know a person without naming them. */
public record PersonKey(String value) implements Text {
  public static PersonKey ofSubject(String subject) {
    return new PersonKey(Digest.hex("sub:" + subject));
  }

  public static PersonKey of(EmailAddress address) {
    return new PersonKey(Digest.hex("email:" + address.ascii()));
  }

  /** With the key that release 1.0.0 gave the address, which took a domain's ß for ss. */
  public static List<PersonKey> everOf(EmailAddress address) {
    String old = address.value().replace("ß", "ss").replace('ς', 'σ');
    return Stream.of(address, new EmailAddress(old)).map(PersonKey::of).distinct().toList();
  }

  @Override
  public String toString() {
    return value;
  }
}
