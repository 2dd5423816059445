package dev.matricula.enrollment.lambda;

import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Price;
import dev.matricula.enrollment.domain.PromoCode;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.enrollment.store.Cohorts;
import dev.matricula.enrollment.store.Rolls;
import dev.matricula.shared.events.EndReason;
import dev.matricula.shared.events.EnrollmentStatus;
import dev.matricula.shared.http.Page;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.value.CohortId;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.value.Money;
import dev.matricula.shared.value.Student;
import dev.matricula.shared.work.Work;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An enrollment as callers see it. */
record EnrollmentView(
    EnrollmentId enrollmentId,
    CohortId cohortId,
    @Nullable Student student,
    EnrollmentStatus status,
    Money price,
    PromoCode.@Nullable Name promoCode,
    boolean paidOutside,
    @Nullable Instant payBy,
    @Nullable Long position,
    @Nullable EndReason reason,
    Instant createdAt) {
  static EnrollmentView of(Work work, Enrollment enrollment) {
    Stage stage = enrollment.stage();
    Price price = enrollment.price();
    return new EnrollmentView(
        enrollment.id(),
        enrollment.cohortId(),
        enrollment.applicant().student(),
        enrollment.status(),
        price.amount(),
        price.promo() == null ? null : price.promo().code(),
        price.paidOutside(),
        stage instanceof Stage.Held held ? held.payBy() : null,
        // The cohort is read second, and may already have seated this ticket.
        stage instanceof Stage.Waitlisted listed
            ? Math.max(
                1, Cohorts.get(work, enrollment.cohortId()).seats().position(listed.ticket()))
            : null,
        stage instanceof Stage.Ended ended ? ended.reason() : null,
        enrollment.joinedAt());
  }

  static List<EnrollmentView> of(Work work, List<Enrollment> enrollments) {
    return enrollments.stream().map(each -> of(work, each)).toList();
  }

  static Page page(Work work, Request request, List<Enrollment> all) {
    return Page.of(request, all, each -> Rolls.key(each).sort(), shown -> of(work, shown));
  }
}
