package dev.matricula.certification;

import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.contracts.learning.AccessFacts;
import dev.matricula.shared.kernel.PersonKey;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What certification has heard of an enrollment. It holds for a completion that is heard later too.
 *
 * @param numbers of its certificates, latest last; a transfer can add one
 * @param corrected the student as last corrected
 * @param revokedBy why the enrollment ended, if its certificates are revoked by that
 * @param paidOff the version at which its last instalment was last paid
 * @param withheld completions whose certificates wait for that
 */
@RecordBuilder
public record KnownEnrollment(
    EnrollmentId enrollmentId,
    List<PersonKey> owners,
    List<String> numbers,
    boolean erased,
    @Nullable Corrected corrected,
    @Nullable EndReason revokedBy,
    long paidOff,
    List<AccessFacts> withheld)
    implements KnownEnrollmentBuilder.With {

  public record Corrected(long version, @Nullable String name) {}

  public static KnownEnrollment empty(EnrollmentId id) {
    return new KnownEnrollment(id, List.of(), List.of(), false, null, null, 0, List.of());
  }

  /** The last instalment may have been heard of before the completion that waits for it. */
  boolean withholds(AccessFacts completion) {
    return completion.owingAsOf() != null && completion.owingAsOf() > paidOff;
  }

  KnownEnrollment correct(EnrollmentFacts enrollment, long version) {
    Student student = enrollment.student();
    return erased || student == null || (corrected != null && corrected.version() >= version)
        ? this
        : withOwners(enrollment.owners()).withCorrected(new Corrected(version, student.realName()));
  }

  KnownEnrollment erase() {
    return withErased(true)
        .withWithheld(withheld.stream().map(AccessFacts::withoutStudent).toList())
        .withCorrected(corrected == null ? null : new Corrected(corrected.version(), null));
  }

  /** Makes one of its certificates agree with all that it has heard. */
  Certificate applyTo(Certificate certificate) {
    if (erased) {
      return certificate.erase();
    }
    if (revokedBy == null) {
      return certificate.named(corrected == null ? null : corrected.name());
    }
    return revokedBy == EndReason.CANCELLED_BY_STAFF
        ? certificate.revoke("Its enrollment was cancelled.")
        : certificate.forfeitedBy(enrollmentId);
  }
}
