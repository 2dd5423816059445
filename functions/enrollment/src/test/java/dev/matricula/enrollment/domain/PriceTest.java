package dev.matricula.enrollment.domain;

import static dev.matricula.contracts.Facts.changed;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.payments.InvoiceStatus.PAID;
import static dev.matricula.enrollment.domain.Decision.Change.CANCELLED;
import static dev.matricula.enrollment.domain.Examples.COHORT;
import static dev.matricula.enrollment.domain.Examples.DEADLINE;
import static dev.matricula.enrollment.domain.Examples.NOW;
import static dev.matricula.enrollment.domain.Examples.TERMS;
import static dev.matricula.enrollment.domain.Examples.after;
import static dev.matricula.enrollment.domain.Examples.refusal;
import static dev.matricula.enrollment.domain.Scenario.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a promo code takes off, and when its use counts. */
class PriceTest {
  private static final PromoCode.Name NAME = new PromoCode.Name("early");
  private static final PromoTerms TEN_PERCENT =
      Json.read("{\"percent_off\": 10}", PromoTerms.class);

  private static PromoCode code(Object... terms) {
    return new PromoCode(NAME, changed(TEN_PERCENT, terms));
  }

  private static PromoCode off(Money amount) {
    return code("percent_off", null, "amount_off", amount);
  }

  @ParameterizedTest
  @CsvSource({
    "999, EUR, 10, 899",
    "3000, EUR, 99, 0",
    "5000, EUR, 99, 50",
    "4000, JPY, 99, 0",
    "10000, HUF, 1, 0",
    "10125, KWD, 50, 5060",
    "100100, MGA, 50, 50000"
  })
  void aPriceIsRoundedDownToWhatAProviderCanTake(
      long list, String currency, int percentOff, long price) {
    Cohort cohort = COHORT.withTerms(changed(TERMS, "price", new Money(list, currency)));

    assertThat(cohort.price(code("percent_off", percentOff), NOW))
        .isEqualTo(new Money(price, currency));
  }

  @ParameterizedTest
  @CsvSource({"50, 150", "990, 0"})
  void anAmountComesOffDownToNothing(long off, long price) {
    assertThat(COHORT.price(off(eur(off)), NOW)).isEqualTo(eur(price));
  }

  @Test
  void aCodeWorksUntilItExpires() {
    PromoCode code = code("expires_at", DEADLINE);

    assertThat(COHORT.price(code, DEADLINE.minusMillis(1))).isEqualTo(eur(180));
    assertThat(refusal(() -> COHORT.price(code, DEADLINE))).isEqualTo("promo_code_expired");
  }

  @Test
  void aCodeAppliesOnlyToItsCohortsAndItsCurrency() {
    assertThat(COHORT.price(code("cohort_ids", List.of("c")), NOW)).isEqualTo(eur(180));
    assertThat(Stream.of(code("cohort_ids", List.of("d")), off(new Money(500, "USD"))))
        .map(code -> refusal(() -> COHORT.price(code, NOW)))
        .containsOnly("promo_code_not_applicable");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 47, 48, 49, 100})
  void theShardsSharesAddUpToTheLimit(int limit) {
    PromoCode code = code("max_uses", limit);
    List<PromoCode.UsageShard> shards =
        new ArrayList<>(
            IntStream.range(0, PromoCode.SHARDS)
                .mapToObj(index -> new PromoCode.UsageShard(NAME, index, 0))
                .toList());

    for (int use = 0; use < limit; use++) {
      PromoCode.UsageShard open = code.withRoom(shards).get(0);
      shards.set(open.index(), open.plus(1));
    }

    assertThat(refusal(() -> code.withRoom(shards))).isEqualTo("promo_code_used_up");
    assertThat(code.isOverdrawn(shards)).isFalse();
    assertThat(code("max_uses", limit - 1).isOverdrawn(shards)).isTrue();
    assertThat(code("max_uses", limit + 1).withRoom(shards)).hasSize(1);
  }

  @Test
  void onlyAnEnrollmentThatEndsUnconfirmedGivesItsUseBack() {
    Enrollment ann =
        Examples.seatedAt(Examples.FULL_PRICE.withPromo(new PromoCode.Use(NAME, 0, false)));
    Function<Enrollment, Decision<Enrollment>> cancel =
        it -> it.cancel(EndReason.CANCELLED_BY_STAFF);

    assertThat(given(ann).when(cancel).then(CANCELLED).price().usesPromo()).isFalse();
    assertThat(
            given(after(ann, it -> it.confirm(PAID, NOW)))
                .when(cancel)
                .then(CANCELLED)
                .price()
                .usesPromo())
        .isTrue();
  }
}
