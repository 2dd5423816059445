package dev.matricula.shared.http;

import dev.matricula.shared.value.EmailAddress;
import dev.matricula.shared.value.PersonKey;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whoever a verified token names. Roles and scopes count alike. */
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
  public List<PersonKey> keys() {
    PersonKey own = PersonKey.ofSubject(subject);
    return email != null && emailVerified ? List.of(own, PersonKey.of(email)) : List.of(own);
  }

  public boolean owns(List<PersonKey> owners) {
    return !Collections.disjoint(keys(), owners);
  }

  public boolean maySee(List<PersonKey> owners) {
    return isStaff() || owns(owners);
  }

  /** A student's subject stays out of events, which outlive an erasure. */
  String actor() {
    return isStaff() ? "staff:" + subject : isLms() ? "lms:" + subject : "student";
  }
}
