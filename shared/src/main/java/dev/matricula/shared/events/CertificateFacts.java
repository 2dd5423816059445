package dev.matricula.shared.events;

import dev.matricula.shared.value.CohortId;
import dev.matricula.shared.value.EnrollmentId;

/** A certificate, without the name on it. */
public record CertificateFacts(
    String number, EnrollmentId enrollmentId, CohortId cohortId, String cohortTitle) {}
