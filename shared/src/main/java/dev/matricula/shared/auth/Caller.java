package dev.matricula.shared.auth;

import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.kernel.PersonKey;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Whoever a verified token names. */
public record Caller(
    String subject,
    @Nullable EmailAddress email,
    boolean emailVerified,
    @Nullable String name,
    @Nullable String locale,
    List<String> roles) {
  public boolean isStaff() {
    return roles.contains("staff");
  }

  public boolean isLms() {
    return roles.contains("lms");
  }

  /** An address that nobody verified proves nothing. */
  public Optional<EmailAddress> verifiedAddress() {
    return Optional.ofNullable(email).filter(address -> emailVerified);
  }

  public List<PersonKey> keys() {
    PersonKey own = PersonKey.ofSubject(subject);
    return verifiedAddress()
        .map(address -> List.of(own, PersonKey.of(address)))
        .orElse(List.of(own));
  }

  public boolean owns(List<PersonKey> owners) {
    return !Collections.disjoint(keys(), owners);
  }

  /** A student's subject stays out of events, which outlive an erasure. */
  public String actor() {
    return isStaff() ? "staff:" + subject : isLms() ? "lms:" + subject : "student";
  }
}
