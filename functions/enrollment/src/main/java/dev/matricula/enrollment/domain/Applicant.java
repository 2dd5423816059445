package dev.matricula.enrollment.domain;

import dev.matricula.shared.value.PersonKey;
import dev.matricula.shared.value.Student;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whom an enrollment is for.
 *
 * @param student absent once erased
 * @param keys what is proven of them: their subject, their verified address, or both
 */
public record Applicant(@Nullable Student student, List<PersonKey> keys, boolean byStaff) {
  /** The school vouches for what its staff enter. */
  public static Applicant namedByStaff(Student student) {
    PersonKey address = PersonKey.of(student.email());
    return new Applicant(
        student,
        student.id() == null
            ? List.of(address)
            : List.of(PersonKey.ofSubject(student.id()), address),
        true);
  }

  Applicant erased() {
    return new Applicant(null, keys, byStaff);
  }
}
