package dev.matricula.enrollment.enrollment;

import static java.util.Objects.requireNonNullElse;

import com.google.gson.JsonElement;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.enrollment.domain.Applicant;
import dev.matricula.enrollment.domain.Correction;
import dev.matricula.enrollment.student.Profiles;
import dev.matricula.shared.auth.Caller;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.kernel.Refusal;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A student or a buyer, as a request names them. The caller's profile, and then their token, supply
 * the rest.
 */
public record PersonBody(
    @Nullable String id,
    @Nullable String name,
    @Nullable EmailAddress email,
    @Nullable String locale) {
  public static final PersonBody CALLER = new PersonBody(null, null, null, null);

  /** Mail goes to the address, so it must be the caller's own unless staff vouch for it. */
  public static EmailAddress verifiedAddress(Caller caller) {
    return caller
        .verifiedAddress()
        .orElseThrow(
            () ->
                Refusal.forbidden(
                    "email_not_verified", "Sign in with a verified e-mail address first."));
  }

  /** {@code field} is where the body has it. */
  public Applicant applicant(String field, Caller caller, Profiles.Profile profile) {
    boolean otherId = id != null && !id.equals(caller.subject());
    boolean otherAddress = email != null && !caller.keys().contains(PersonKey.of(email));
    if (caller.isStaff() && (otherId || otherAddress)) {
      return Applicant.namedByStaff(student(field));
    }
    EmailAddress own = verifiedAddress(caller);
    if (otherId || otherAddress) {
      throw Refusal.forbidden("Only staff may act for someone else.")
          .with("field", field + (otherId ? ".id" : ".email"));
    }
    String called = first(name, profile.name(), caller.name());
    String language = first(locale, profile.locale(), caller.locale());
    return Applicant.of(
        new PersonBody(caller.subject(), called, own, language).student(field), caller.isStaff());
  }

  private Student student(String field) {
    if (email == null) {
      throw Refusal.invalid(field + ".email", "is required for someone else");
    }
    return Refusal.naming(
        field, () -> new Student(id, name, email, requireNonNullElse(locale, "en")));
  }

  private static @Nullable String first(
      @Nullable String given, @Nullable String chosen, @Nullable String claimed) {
    return given != null ? given : chosen != null ? chosen : claimed;
  }

  /** The body with which staff correct a student or a buyer. */
  public static Correction correction(Request request) {
    Correction correction = request.body(Correction.class);
    for (Map.Entry<String, JsonElement> field : request.objectBody().entrySet()) {
      if (field.getValue().isJsonNull()) {
        throw Refusal.invalid(field.getKey(), "cannot be removed");
      }
    }
    return correction;
  }
}
