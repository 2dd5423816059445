package dev.matricula.enrollment.enrollment;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.enrollment.domain.Applicant;
import dev.matricula.enrollment.domain.Billing;
import dev.matricula.enrollment.domain.PromoCode;
import dev.matricula.shared.kernel.Money;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A wish for a seat. */
public record SeatRequest(
    CohortId cohortId,
    Applicant applicant,
    PromoCode.@Nullable Name promoCode,
    boolean paidOutside,
    boolean quiet,
    Choices choices) {
  /** What a form adds. {@code expectedPrice} is the price that the student was shown. */
  public record Choices(
      @Nullable Money expectedPrice,
      @Nullable String plan,
      Map<String, Object> answers,
      boolean acceptTerms,
      @Nullable Billing billing) {
    public static final Choices NONE = new Choices(null, null, Map.of(), false, null);
  }
}
