package dev.matricula.shared.value;

/** A hash of a subject or of an address. It lets any context know a person without naming them. */
public record PersonKey(String value) implements Text {
  public static PersonKey ofSubject(String subject) {
    return new PersonKey(Digest.hex("sub:" + subject));
  }

  public static PersonKey of(EmailAddress address) {
    return new PersonKey(Digest.hex("email:" + address.ascii()));
  }

  @Override
  public String toString() {
    return value;
  }
}
