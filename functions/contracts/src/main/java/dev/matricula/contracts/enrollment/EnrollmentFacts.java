package dev.matricula.contracts.enrollment;

import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.PersonKey;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An enrollment as other contexts know it. The fields after {@code quiet} are absent from the
 * events of release 1.0.0.
 *
 * @param student absent once erased
 * @param owners the keys of those who may see it
 * @param keep once it has ended: the part of the price that is not to be refunded
 * @param quiet the student is to get no mail about this
 * @param revokeCertificate once it has ended: any certificate that it earned is to be revoked
 * @param changed on {@code enrollment.cohort_changed}: what is new about the cohort
 */
public record EnrollmentFacts(
    EnrollmentId enrollmentId,
    CohortFacts cohort,
    EnrollmentStatus status,
    @Nullable Student student,
    List<PersonKey> owners,
    Money price,
    @Nullable Instant payBy,
    @Nullable EndReason reason,
    @Nullable Money keep,
    boolean quiet,
    @Nullable Boolean paidOutside,
    @Nullable Boolean revokeCertificate,
    @Nullable List<CohortChange> changed) {

  public boolean isPaidOutside() {
    return Boolean.TRUE.equals(paidOutside);
  }

  public boolean revokesCertificate() {
    return Boolean.TRUE.equals(revokeCertificate);
  }

  public boolean tellsOf(CohortChange change) {
    return changed != null && changed.contains(change);
  }
}
