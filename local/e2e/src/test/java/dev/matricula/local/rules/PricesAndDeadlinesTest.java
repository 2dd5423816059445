package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.shared.kernel.Money;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PricesAndDeadlinesTest extends InMemory {
  @ParameterizedTest
  @CsvSource({
    "3000, EUR, 99, 0",
    "5000, EUR, 99, 50",
    "4000, JPY, 99, 0",
    "10000, HUF, 1, 0",
    "10125, KWD, 50, 5060",
    "100100, MGA, 50, 50000"
  })
  void aPriceIsRoundedDownToWhatAProviderCanTake(
      long list, String currency, int percentOff, long price) {
    school.createCohort("c", 1, Map.of("price", new Money(list, currency)));
    staff.put("/promo-codes/off", Map.of("percent_off", percentOff));

    assertThat(school.anyone().get("/cohorts/c/quote?promo_code=off").number("price.amount"))
        .isEqualTo(price);
    Response ann =
        school.student("ann").post("/cohorts/c/enrollments", Map.of("promo_code", "off"));
    assertThat(List.of(ann.text("price.amount"), ann.text("status")))
        .containsExactly("" + price, price == 0 ? "confirmed" : "pending_payment");
  }

  @ParameterizedTest
  @CsvSource({"2951, confirmed", "2950, pending_payment"})
  void aRemainderThatNoProviderCanTakeIsForgiven(long paid, String end) {
    school.createCohort("c", 1, Map.of("price", new Money(3000, "EUR")));
    String ann = enroll("ann");
    transfer(ann, "t", new Money(paid, "EUR"));
    assertThat(status(ann)).isEqualTo(end);
  }

  @Test
  void aPriceThatHasChangedSinceItWasShownEnrollsNobody() {
    school.createCohort("c", 5, Map.of("price", rub(31_000)));
    Client ann = school.student("ann");
    assertThat(
            ann.post("/cohorts/c/enrollments", Map.of("expected_price", PRICE))
                .expect(409)
                .text("code"))
        .isEqualTo("price_changed");
    ann.post("/cohorts/c/enrollments", Map.of("expected_price", rub(31_000))).expect(201);
  }

  @ParameterizedTest
  @CsvSource({
    "PT3H, PT48H, 180",
    "PT10M, PT48H, 30",
    "-PT5H, PT48H, 30",
    "PT1M, PT10M, 10",
    "P9D, PT48H, 2880"
  })
  void aSeatIsDueByTheStartButNeverInLessThanHalfAnHour(
      Duration start, Duration window, long minutes) {
    school.createCohort(
        "c",
        1,
        Map.of(
            "starts_at",
            world.now().plus(start),
            "closes_at",
            world.now().plus(Duration.ofDays(9)),
            "payment_window",
            window));
    Instant asked = world.now();
    assertThat(Instant.parse(staff.get(enroll("ann")).text("pay_by")))
        .isBetween(asked.plusSeconds(minutes * 60 - 5), asked.plusSeconds(minutes * 60 + 5));
  }
}
