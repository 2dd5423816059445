package dev.matricula.enrollment.enrollment;

import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.cohort.Rolls;
import dev.matricula.enrollment.domain.Applicant;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Price;
import dev.matricula.enrollment.domain.PromoCode;
import dev.matricula.enrollment.domain.SeatChange;
import dev.matricula.enrollment.line.Line;
import dev.matricula.enrollment.promo.PromoCodes;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;
import java.util.List;

/**
 * If a seat is free and nobody waits, tries once to take it. Otherwise the student joins the line,
 * which writes nothing that another student writes, so a launch cannot jam on the cohort.
 */
public final class Enroll {
  private Enroll() {}

  public static Enrollment handle(UnitOfWork work, Application application) {
    Enrollment draft = accept(work, application, work.now());
    Cohort cohort = Cohorts.get(work, application.cohortId());
    if (!work.firstAttempt() || !Line.hasSeatForNewcomer(work, cohort)) {
      return join(work, draft);
    }
    Cohorts.record(work, cohort, List.of(new SeatChange.Taken(draft.id(), null)));
    return Enrollments.save(work, draft.seat(cohort.terms(), work.now()));
  }

  /** Fixes the price and claims the cohort for this person. If it refuses, it has put nothing. */
  public static Enrollment accept(UnitOfWork work, Application application, Instant joinedAt) {
    Applicant applicant = application.applicant();
    Cohort cohort = Cohorts.get(work, application.cohortId());
    cohort.requireOpenTo(applicant, work.now());
    Claims.requireNoneLive(work, applicant, cohort.id());
    PromoCode promo =
        application.promoCode() == null ? null : PromoCodes.get(work, application.promoCode());
    Money price = cohort.price(promo, work.now());
    if (application.expectedPrice() != null && !application.expectedPrice().equals(price)) {
      throw Refusal.conflict("price_changed", "The price is now " + price.plain() + ".")
          .with("field", "expected_price");
    }
    EnrollmentId id = new EnrollmentId("enr_" + work.newId());
    Price fixed = new Price(price, null, application.paidOutside());
    Enrollment draft =
        Enrollment.draft(id, cohort, applicant, fixed, joinedAt, application.quiet());
    Claims.requireFewUnpaid(work, draft);
    if (promo != null) {
      PromoCodes.requireUnused(work, promo.code(), applicant);
      PromoCode.Use use = PromoCodes.take(work, promo, applicant, draft.id());
      draft = draft.withPrice(draft.price().withPromo(use));
    }
    Claims.add(work, draft);
    Rolls.add(work, draft);
    return draft;
  }

  public static Enrollment join(UnitOfWork work, Enrollment draft) {
    Line.join(work, draft);
    return Enrollments.save(work, draft.request());
  }
}
