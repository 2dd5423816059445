package dev.matricula.enrollment.domain;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.Student;
import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.kernel.Rules;
import org.jspecify.annotations.Nullable;

/** What is to change about a student. The rest stays. */
public record Correction(
    @Nullable String name, @Nullable EmailAddress email, @Nullable String locale) {
  public Correction {
    Rules.text("name", name, Student.NAME_LIMIT);
    if (name != null) {
      Student.requireRealName(name);
    }
    if (locale != null) {
      Student.requireLocale(locale);
    }
  }

  public Correction withEmail(@Nullable EmailAddress address) {
    return new Correction(name, address, locale);
  }

  Student applyTo(Student old) {
    return new Student(
        old.id(),
        name == null ? old.name() : name,
        requireNonNullElse(email, old.email()),
        requireNonNullElse(locale, old.locale()));
  }
}
