package dev.matricula.contracts.enrollment;

import dev.matricula.shared.kernel.Rules;
import dev.matricula.shared.kernel.Text;

/** The one id that all contexts share for a student's way through a cohort. */
public record EnrollmentId(String value) implements Text {
  public EnrollmentId {
    Rules.id(value);
  }

  public AccountId account() {
    return new AccountId(value);
  }

  @Override
  public String toString() {
    return value;
  }
}
