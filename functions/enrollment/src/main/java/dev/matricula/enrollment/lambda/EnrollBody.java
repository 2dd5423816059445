package dev.matricula.enrollment.lambda;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.enrollment.domain.Applicant;
import dev.matricula.enrollment.domain.PromoCode;
import dev.matricula.shared.http.Caller;
import dev.matricula.shared.value.EmailAddress;
import dev.matricula.shared.value.Refusal;
import dev.matricula.shared.value.Student;
import org.jspecify.annotations.Nullable;

/** The body of a request to enroll. The token supplies what is missing. */
record EnrollBody(@Nullable Person student, PromoCode.@Nullable Name promoCode) {
  record Person(
      @Nullable String id,
      @Nullable String name,
      @Nullable EmailAddress email,
      @Nullable String locale) {}

  Applicant applicant(Caller caller) {
    Person given = requireNonNullElse(student, new Person(null, null, null, null));
    boolean otherId = given.id() != null && !given.id().equals(caller.subject());
    boolean otherAddress = given.email() != null && !given.email().equals(caller.email());
    if (caller.isStaff() && (otherId || otherAddress)) {
      return Applicant.namedByStaff(
          student(given.id(), given.name(), given.email(), given.locale()));
    }
    if (otherId || (otherAddress && caller.email() != null)) {
      throw Refusal.forbidden("Only staff may enroll someone else.")
          .with("field", otherId ? "student.id" : "student.email");
    }
    Student self =
        student(
            caller.subject(),
            either(given.name(), caller.name()),
            either(given.email(), caller.email()),
            either(given.locale(), caller.locale()));
    return new Applicant(self, caller.keys(), caller.isStaff());
  }

  private static Student student(
      @Nullable String id,
      @Nullable String name,
      @Nullable EmailAddress email,
      @Nullable String locale) {
    if (email == null) {
      throw Refusal.invalid("student.email", "is required, unless the token supplies it");
    }
    return Refusal.naming(
        "student", () -> new Student(id, name, email, requireNonNullElse(locale, "en")));
  }

  private static <T> @Nullable T either(@Nullable T first, @Nullable T second) {
    return first != null ? first : second;
  }
}
