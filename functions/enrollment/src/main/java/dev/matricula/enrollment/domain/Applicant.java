package dev.matricula.enrollment.domain;

import dev.matricula.contracts.enrollment.Student;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.kernel.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Whom an enrollment is for, or who buys an order.
 *
 * @param student absent once erased
 * @param keys what is proven of them: their subject, their verified address, or both
 */
public record Applicant(@Nullable Student student, List<PersonKey> keys, boolean byStaff) {
  /** The address must be verified, or vouched for by staff. */
  public static Applicant of(Student student, boolean byStaff) {
    PersonKey address = PersonKey.of(student.email());
    return new Applicant(
        student,
        student.id() == null
            ? List.of(address)
            : List.of(PersonKey.ofSubject(student.id()), address),
        byStaff);
  }

  public static Applicant namedByStaff(Student student) {
    return of(student, true);
  }

  /** The same for every address whose mail lands in one place. */
  public Optional<PersonKey> mailbox() {
    return Optional.ofNullable(student).map(known -> PersonKey.of(known.email().mailbox()));
  }

  public List<PersonKey> keysAndMailbox() {
    return Stream.concat(keys.stream(), mailbox().stream()).distinct().toList();
  }

  /** An address that was not given again is no more proven than it was. */
  Applicant corrected(Correction correction) {
    if (student == null) {
      throw Refusal.conflict("erased", "The student has been erased.");
    }
    Student next = correction.applyTo(student);
    return correction.email() == null ? new Applicant(next, keys, byStaff) : of(next, byStaff);
  }

  Applicant erased() {
    return new Applicant(null, keys, byStaff);
  }
}
