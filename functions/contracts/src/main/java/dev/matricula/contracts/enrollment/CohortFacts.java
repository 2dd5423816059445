package dev.matricula.contracts.enrollment;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * A cohort as others know it.
 *
 * @param revision tells which of two copies is newer
 * @param externalId the course in the school's LMS
 * @param paymentWindow an ISO 8601 duration
 */
public record CohortFacts(
    CohortId cohortId,
    long revision,
    String title,
    int capacity,
    Instant startsAt,
    Instant closesAt,
    ZoneId timeZone,
    @Nullable String externalId,
    @Nullable String classroomUrl,
    boolean cancelled,
    @Nullable Duration paymentWindow) {}
