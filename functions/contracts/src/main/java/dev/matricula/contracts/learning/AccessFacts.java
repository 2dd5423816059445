package dev.matricula.contracts.learning;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.shared.kernel.PersonKey;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A student's access to a cohort: all that an LMS or a certificate needs.
 *
 * @param externalId the course in the school's LMS
 * @param student absent once erased
 * @param owingAsOf the version of the enrollment, if it then had instalments left to pay
 */
@RecordBuilder
public record AccessFacts(
    EnrollmentId enrollmentId,
    CohortId cohortId,
    String cohortTitle,
    ZoneId timeZone,
    @Nullable String externalId,
    @Nullable Student student,
    List<PersonKey> owners,
    @Nullable Long owingAsOf)
    implements AccessFactsBuilder.With {

  public AccessFacts withoutStudent() {
    return withStudent(null);
  }
}
