package dev.matricula.notifications.mail;

import dev.matricula.contracts.enrollment.CohortFacts;
import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.shared.kernel.Money;
import java.time.Instant;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** What mail keeps of an enrollment and its cohort. It has no student once erased. */
public record Recipient(
    EnrollmentStatus status,
    @Nullable Student student,
    Money price,
    @Nullable Instant payBy,
    @Nullable EndReason reason,
    boolean quiet,
    boolean paidOutside,
    String title,
    Instant startsAt,
    ZoneId timeZone,
    @Nullable String classroomUrl) {
  static Recipient of(EnrollmentFacts facts) {
    CohortFacts cohort = facts.cohort();
    return new Recipient(
        facts.status(),
        facts.student(),
        facts.price(),
        facts.payBy(),
        facts.reason(),
        facts.quiet(),
        facts.isPaidOutside(),
        cohort.title(),
        cohort.startsAt(),
        cohort.timeZone(),
        cohort.classroomUrl());
  }
}
