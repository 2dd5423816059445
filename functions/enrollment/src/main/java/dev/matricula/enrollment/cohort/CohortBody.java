package dev.matricula.enrollment.cohort;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.enrollment.domain.Terms;
import dev.matricula.shared.kernel.Money;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** A cohort's terms as callers send and see them. What they leave out gets its default here. */
record CohortBody(
    String title,
    int capacity,
    Money price,
    Instant startsAt,
    @Nullable Instant opensAt,
    @Nullable Instant closesAt,
    @Nullable Instant refundUntil,
    @Nullable Duration paymentWindow,
    @Nullable ZoneId timeZone,
    @Nullable String externalId,
    @Nullable String classroomUrl) {
  static CohortBody of(Terms terms) {
    return new CohortBody(
        terms.title(),
        terms.capacity(),
        terms.price(),
        terms.startsAt(),
        terms.opensAt(),
        terms.closesAt(),
        terms.refundUntil(),
        terms.paymentWindow(),
        terms.timeZone(),
        terms.externalId(),
        terms.classroomUrl());
  }

  Terms terms() {
    return new Terms(
        title,
        capacity,
        price,
        startsAt,
        opensAt,
        requireNonNullElse(closesAt, startsAt),
        requireNonNullElse(refundUntil, startsAt),
        requireNonNullElse(paymentWindow, Duration.ofDays(2)),
        requireNonNullElse(timeZone, ZoneId.of("UTC")),
        externalId,
        classroomUrl);
  }
}
