package dev.matricula.enrollment.enrollment;

import dev.matricula.enrollment.cohort.Brochures;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.cohort.Rolls;
import dev.matricula.enrollment.domain.Applicant;
import dev.matricula.enrollment.domain.Brochure;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Form;
import dev.matricula.enrollment.domain.Price;
import dev.matricula.enrollment.domain.PromoCode;
import dev.matricula.enrollment.domain.SeatChange;
import dev.matricula.enrollment.line.Line;
import dev.matricula.enrollment.promo.PromoCodes;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * If a seat is free and nobody waits, tries once to take it. Otherwise the student joins the line,
 * which writes nothing that another student writes, so a launch cannot jam on the cohort.
 */
public final class Enroll {
  private Enroll() {}

  public static Enrollment handle(UnitOfWork work, SeatRequest request) {
    Enrollment draft = accept(work, request, work.now());
    Cohort cohort = Cohorts.get(work, request.cohortId());
    if (cohort.terms().offer().needsApprovalOf(draft.applicant())) {
      work.relyOn(Cohorts.KIND, cohort); // a cohort that is being cancelled must not miss it
      return Enrollments.save(work, draft.apply());
    }
    if (!work.firstAttempt() || !Line.hasSeatForNewcomer(work, cohort)) {
      return join(work, draft);
    }
    Cohorts.record(work, cohort, List.of(new SeatChange.Taken(draft.id(), null)));
    return Enrollments.save(work, draft.seat(cohort.terms(), work.now()));
  }

  /** Fixes the price and claims the cohort for this person. If it refuses, it has put nothing. */
  public static Enrollment accept(UnitOfWork work, SeatRequest request, Instant joinedAt) {
    Applicant applicant = request.applicant();
    Cohort cohort = Cohorts.get(work, request.cohortId());
    cohort.requireOpenTo(applicant, work.now());
    Claims.requireNoneLive(work, applicant, cohort.id());
    if (!applicant.byStaff()) {
      Claims.requireNotRejected(work, applicant, cohort.id());
    }
    PromoCode promo =
        request.promoCode() == null ? null : PromoCodes.get(work, request.promoCode());
    if (promo != null) {
      promo.requireOpenTo(applicant.keys());
    }
    Price price =
        cohort
            .terms()
            .offer()
            .price(cohort.price(promo, work.now()), request.choices().plan())
            .withPaidOutside(request.paidOutside());
    price.requireAsExpected(request.choices().expectedPrice());
    Enrollment draft =
        Enrollment.draft(
                Enrollments.newId(work), cohort, applicant, price, joinedAt, request.quiet())
            .withForm(form(work, cohort, request));
    Claims.requireFewUnpaid(work, draft);
    if (promo != null) {
      PromoCodes.requireUnused(work, promo.code(), applicant);
      PromoCode.Use use = PromoCodes.take(work, promo, applicant, draft.id());
      draft = draft.withSale(draft.sale().withPrice(price.withPromo(use)));
    }
    Claims.add(work, draft);
    Rolls.add(work, draft);
    return draft;
  }

  public static Enrollment join(UnitOfWork work, Enrollment draft) {
    Line.join(work, draft);
    return Enrollments.save(work, draft.request());
  }

  private static @Nullable Form form(UnitOfWork work, Cohort cohort, SeatRequest request) {
    SeatRequest.Choices choices = request.choices();
    Brochure brochure = Brochures.questionsOf(work, cohort);
    Form form =
        new Form(
            Refusal.naming(
                "answers", () -> brochure.answers(choices.answers(), request.applicant())),
            cohort.terms().offer().consent(request.applicant(), choices.acceptTerms(), work.now()),
            choices.billing());
    return form.equals(Form.EMPTY) ? null : form;
  }
}
