package dev.matricula.shared.events;

import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.value.Money;
import dev.matricula.shared.value.PersonKey;
import dev.matricula.shared.value.Student;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An enrollment as other contexts know it.
 *
 * @param student absent once erased
 * @param owners the keys of those who may see it
 * @param keep once it has ended: how much of the money the school keeps
 * @param quiet staff asked that the student get no mail about this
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
    boolean quiet) {}
