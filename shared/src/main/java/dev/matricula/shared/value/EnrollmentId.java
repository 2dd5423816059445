package dev.matricula.shared.value;

/** The one id that all contexts share for a student's way through a cohort. */
public record EnrollmentId(String value) implements Text {
  public EnrollmentId {
    Rules.id(value);
  }

  @Override
  public String toString() {
    return value;
  }
}
