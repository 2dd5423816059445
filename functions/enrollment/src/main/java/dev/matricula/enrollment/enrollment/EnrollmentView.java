package dev.matricula.enrollment.enrollment;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.enrollment.OrderId;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.cohort.Rolls;
import dev.matricula.enrollment.domain.Billing;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Form;
import dev.matricula.enrollment.domain.Price;
import dev.matricula.enrollment.domain.PromoCode;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.enrollment.line.Line;
import dev.matricula.shared.http.Page;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An enrollment as callers see it. */
public record EnrollmentView(
    EnrollmentId enrollmentId,
    CohortId cohortId,
    @Nullable Student student,
    EnrollmentStatus status,
    Money price,
    PromoCode.@Nullable Name promoCode,
    boolean paidOutside,
    @Nullable Instant payBy,
    Instant refundUntil,
    @Nullable Long position,
    boolean completed,
    @Nullable EndReason reason,
    Instant createdAt,
    @Nullable String plan,
    boolean suspended,
    @Nullable OrderId orderId,
    Map<String, Object> answers,
    Form.@Nullable Consent terms,
    @Nullable Billing billing) {

  public static EnrollmentView of(UnitOfWork work, Enrollment enrollment) {
    return of(work, List.of(enrollment)).get(0);
  }

  public static List<EnrollmentView> of(UnitOfWork work, List<Enrollment> enrollments) {
    Map<CohortId, Cohort> cohorts =
        Cohorts.getAll(work, enrollments.stream().map(Enrollment::cohortId)).stream()
            .collect(Collectors.toMap(Cohort::id, cohort -> cohort));
    Map<CohortId, LongUnaryOperator> lines = new HashMap<>();
    List<EnrollmentView> views = new ArrayList<>();
    for (Enrollment each : enrollments) {
      Cohort cohort = requireNonNull(cohorts.get(each.cohortId()));
      Long position = null;
      if (each.stage() instanceof Stage.Waitlisted listed) {
        LongUnaryOperator line =
            lines.computeIfAbsent(cohort.id(), id -> Line.positions(work, cohort));
        position = line.applyAsLong(listed.ticket());
      }
      views.add(of(each, cohort, position));
    }
    return views;
  }

  public static Page page(UnitOfWork work, Request request, List<Enrollment> all) {
    return Page.of(request, all, Rolls::cursor, shown -> of(work, shown));
  }

  private static EnrollmentView of(Enrollment enrollment, Cohort cohort, @Nullable Long position) {
    Stage stage = enrollment.stage();
    Price price = enrollment.price();
    Form form = requireNonNullElse(enrollment.form(), Form.EMPTY);
    return new EnrollmentView(
        enrollment.id(),
        enrollment.cohortId(),
        enrollment.applicant().student(),
        enrollment.status(),
        price.amount(),
        price.promo() == null ? null : price.promo().code(),
        price.paidOutside(),
        stage instanceof Stage.Held held ? held.payBy() : null,
        cohort.refundUntil(enrollment.sale().refundDeadline()),
        position,
        enrollment.completed(),
        stage instanceof Stage.Ended ended ? ended.reason() : null,
        enrollment.joinedAt(),
        price.plan() == null ? null : price.plan().id(),
        enrollment.sale().isSuspended(),
        enrollment.attendee() == null ? null : enrollment.attendee().orderId(),
        form.answers(),
        form.terms(),
        form.billing());
  }
}
