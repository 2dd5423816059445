package dev.matricula.enrollment.enrollment;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.enrollment.domain.Applicant;
import dev.matricula.enrollment.domain.PromoCode;
import dev.matricula.shared.kernel.Money;
import org.jspecify.annotations.Nullable;

/** A wish for a seat. {@code expectedPrice} is the price that the student was shown. */
public record Application(
    CohortId cohortId,
    Applicant applicant,
    PromoCode.@Nullable Name promoCode,
    boolean paidOutside,
    boolean quiet,
    @Nullable Money expectedPrice) {}
