package dev.matricula.enrollment.enrollment;

import java.time.Instant;

/** The body of a request for more time to pay. */
public record DeadlineBody(Instant payBy) {}
