package dev.matricula.enrollment.domain;

import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Rules;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a cohort is sold, beyond one price for everyone who comes.
 *
 * @param priceSteps in the order of their dates
 * @param hasQuestions they are in its {@link Brochure}, which enrolling reads only then
 */
public record Offer(
    @Nullable Instant endsAt,
    boolean listed,
    List<PriceStep> priceSteps,
    @Nullable Duration withdrawalPeriod,
    Admission admission,
    List<Plan> plans,
    @Nullable String termsUrl,
    boolean hasQuestions) {
  public static final Offer PLAIN =
      new Offer(null, true, List.of(), null, Admission.OPEN, List.of(), null, false);

  public enum Admission {
    OPEN,
    APPROVAL
  }

  public record PriceStep(Instant until, Money price) {}

  public Offer {
    Rules.count("price_steps", priceSteps, 10);
    for (int i = 1; i < priceSteps.size(); i++) {
      if (!priceSteps.get(i).until().isAfter(priceSteps.get(i - 1).until())) {
        throw Refusal.invalid(
            "price_steps.until", "must be later in each step than in the one before");
      }
    }
    Rules.duration("withdrawal_period", withdrawalPeriod, Duration.ofDays(366));
    Rules.count("plans", plans, 5);
    Rules.distinct("plans.id", plans.stream().map(Plan::id).toList());
    Rules.link("terms_url", termsUrl);
  }

  public Optional<PriceStep> stepAt(Instant now) {
    return priceSteps.stream().filter(step -> now.isBefore(step.until())).findFirst();
  }

  /** Staff need not ask themselves. */
  public boolean needsApprovalOf(Applicant applicant) {
    return admission == Admission.APPROVAL && !applicant.byStaff();
  }

  /** The price, under the plan with that id or none. */
  public Price price(Money amount, @Nullable String planId) {
    if (planId == null) {
      return Price.of(amount);
    }
    Plan plan =
        plans.stream()
            .filter(each -> each.id().equals(planId))
            .findFirst()
            .orElseThrow(
                () ->
                    Refusal.unprocessable("plan_unknown", "The cohort has no such plan.")
                        .with("field", "plan"));
    return Price.of(amount).withPlan(plan.requireFitFor(amount));
  }

  /** Staff who enroll someone need not accept for them, but may record that they have. */
  public Form.@Nullable Consent consent(Applicant applicant, boolean accepted, Instant now) {
    if (termsUrl != null && !accepted && !applicant.byStaff()) {
      throw Refusal.unprocessable(
              "terms_not_accepted",
              "Read the terms at " + termsUrl + ", and send accept_terms: true.")
          .with("field", "accept_terms");
    }
    return termsUrl != null && accepted ? new Form.Consent(termsUrl, now) : null;
  }
}
