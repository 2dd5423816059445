package dev.matricula.enrollment.enrollment;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.enrollment.domain.Applicant;
import dev.matricula.enrollment.domain.PromoCode;
import dev.matricula.enrollment.student.Profiles;
import dev.matricula.shared.auth.Caller;
import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.kernel.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * The body of a request to enroll. The student's profile, and then their token, supply the rest.
 */
public record EnrollBody(
    @Nullable Person student, PromoCode.@Nullable Name promoCode, @Nullable Money expectedPrice) {
  record Person(
      @Nullable String id,
      @Nullable String name,
      @Nullable EmailAddress email,
      @Nullable String locale) {}

  Application application(CohortId cohortId, Caller caller, Profiles.Profile profile) {
    return new Application(
        cohortId, applicant(caller, profile), promoCode, false, false, expectedPrice);
  }

  /** Mail goes to the address, so it must be the caller's own unless staff vouch for it. */
  public static EmailAddress verifiedAddress(Caller caller) {
    return caller
        .verifiedAddress()
        .orElseThrow(
            () ->
                Refusal.forbidden(
                    "email_not_verified", "Sign in with a verified e-mail address first."));
  }

  private Applicant applicant(Caller caller, Profiles.Profile profile) {
    Person given = requireNonNullElse(student, new Person(null, null, null, null));
    boolean otherId = given.id() != null && !given.id().equals(caller.subject());
    boolean otherAddress =
        given.email() != null && !caller.keys().contains(PersonKey.of(given.email()));
    if (caller.isStaff() && (otherId || otherAddress)) {
      return Applicant.namedByStaff(
          student(given.id(), given.name(), given.email(), given.locale()));
    }
    EmailAddress own = verifiedAddress(caller);
    if (otherId || otherAddress) {
      throw Refusal.forbidden("Only staff may enroll someone else.")
          .with("field", otherId ? "student.id" : "student.email");
    }
    String name = first(given.name(), profile.name(), caller.name());
    String locale = first(given.locale(), profile.locale(), caller.locale());
    return Applicant.of(student(caller.subject(), name, own, locale), caller.isStaff());
  }

  private static Student student(
      @Nullable String id,
      @Nullable String name,
      @Nullable EmailAddress email,
      @Nullable String locale) {
    if (email == null) {
      throw Refusal.invalid("student.email", "is required for someone else");
    }
    return Refusal.naming(
        "student", () -> new Student(id, name, email, requireNonNullElse(locale, "en")));
  }

  private static @Nullable String first(
      @Nullable String given, @Nullable String chosen, @Nullable String claimed) {
    return given != null ? given : chosen != null ? chosen : claimed;
  }
}
