package dev.matricula.shared.events;

import dev.matricula.shared.value.CohortId;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.value.PersonKey;
import dev.matricula.shared.value.Student;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A student's access to a cohort: all that an LMS or a certificate needs. */
public record AccessFacts(
    EnrollmentId enrollmentId,
    CohortId cohortId,
    String cohortTitle,
    ZoneId timeZone,
    @Nullable String externalId,
    @Nullable Student student,
    List<PersonKey> owners) {}
