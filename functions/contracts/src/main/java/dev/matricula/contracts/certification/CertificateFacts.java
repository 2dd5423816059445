package dev.matricula.contracts.certification;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentId;

/** A certificate, without the name on it. Its aggregate is its number. */
public record CertificateFacts(
    String number, EnrollmentId enrollmentId, CohortId cohortId, String cohortTitle) {}
