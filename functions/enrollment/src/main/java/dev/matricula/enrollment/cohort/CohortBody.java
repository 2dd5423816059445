package dev.matricula.enrollment.cohort;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.enrollment.domain.Brochure;
import dev.matricula.enrollment.domain.Offer;
import dev.matricula.enrollment.domain.Plan;
import dev.matricula.enrollment.domain.Question;
import dev.matricula.enrollment.domain.Terms;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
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
    @Nullable String classroomUrl,
    @Nullable String description,
    @Nullable String schedule,
    @Nullable Instant endsAt,
    @Nullable Boolean listed,
    @Nullable List<Offer.PriceStep> priceSteps,
    @Nullable List<QuestionBody> questions,
    @Nullable String termsUrl,
    @Nullable Duration withdrawalPeriod,
    Offer.@Nullable Admission admission,
    @Nullable List<PlanBody> plans) {
  record QuestionBody(
      String id,
      String label,
      Question.@Nullable Type kind,
      @Nullable List<String> choices,
      @Nullable Boolean required) {
    static QuestionBody of(Question each) {
      return new QuestionBody(
          each.id(), each.label(), each.kind(), each.choices(), each.required());
    }

    Question question() {
      return new Question(
          id,
          label,
          requireNonNullElse(kind, Question.Type.TEXT),
          orNone(choices),
          Boolean.TRUE.equals(required));
    }
  }

  record PlanBody(String id, int parts, Duration interval, @Nullable Duration grace) {
    static PlanBody of(Plan plan) {
      return new PlanBody(plan.id(), plan.parts(), plan.interval(), plan.grace());
    }

    Plan plan() {
      return new Plan(id, parts, interval, requireNonNullElse(grace, Plan.USUAL_GRACE));
    }
  }

  static CohortBody of(Terms terms, Brochure brochure) {
    Offer offer = terms.offer();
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
        terms.classroomUrl(),
        brochure.description(),
        brochure.schedule(),
        offer.endsAt(),
        offer.listed(),
        offer.priceSteps(),
        brochure.questions().stream().map(QuestionBody::of).toList(),
        offer.termsUrl(),
        offer.withdrawalPeriod(),
        offer.admission(),
        offer.plans().stream().map(PlanBody::of).toList());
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
        classroomUrl,
        offer());
  }

  Brochure brochure(CohortId id) {
    Brochure brochure =
        new Brochure(
            id,
            description,
            schedule,
            Refusal.naming(
                "questions",
                () -> orNone(questions).stream().map(QuestionBody::question).toList()));
    if (description != null) {
      Markdown.requireSafe("description", description);
    }
    return brochure;
  }

  private Offer offer() {
    return new Offer(
        endsAt,
        requireNonNullElse(listed, true),
        orNone(priceSteps),
        withdrawalPeriod,
        requireNonNullElse(admission, Offer.Admission.OPEN),
        Refusal.naming("plans", () -> orNone(plans).stream().map(PlanBody::plan).toList()),
        termsUrl,
        !orNone(questions).isEmpty());
  }

  private static <T> List<T> orNone(@Nullable List<T> list) {
    return requireNonNullElse(list, List.of());
  }
}
