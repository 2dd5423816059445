package dev.matricula.enrollment.domain;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Rules;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What staff say about a promo code. {@code emails} is empty once all of them have been erased. */
@RecordBuilder
public record PromoTerms(
    @Nullable Integer percentOff,
    @Nullable Money amountOff,
    @Nullable Integer maxUses,
    @Nullable Instant expiresAt,
    @Nullable List<CohortId> cohortIds,
    @Nullable List<EmailAddress> emails)
    implements PromoTermsBuilder.With {
  public PromoTerms {
    if ((percentOff == null) == (amountOff == null)) {
      throw Refusal.invalid("percent_off", "or amount_off must be given, and not both");
    }
    Rules.range("percent_off", percentOff, 1, 100);
    Rules.range("amount_off.amount", amountOff == null ? null : amountOff.amount(), 1, Money.LIMIT);
    Rules.range("max_uses", maxUses, 0, 1_000_000);
    if (cohortIds != null && (cohortIds.isEmpty() || cohortIds.size() > 100)) {
      throw Refusal.invalid("cohort_ids", "must list 1 to 100 cohorts; leave it out for all");
    }
  }
}
