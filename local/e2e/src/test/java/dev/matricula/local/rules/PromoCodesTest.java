package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.stories.RushStory;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.shared.kernel.Money;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PromoCodesTest extends InMemory {
  private static Response enrollWith(School through, String student, String code) {
    return through.student(student).post("/cohorts/c/enrollments", Map.of("promo_code", code));
  }

  private Map<Integer, Long> rush(int from, int to) {
    return RushStory.count(
        atOnce(
                IntStream.range(from, to)
                    .<Function<School, Response>>mapToObj(
                        n -> inside -> enrollWith(inside, "s" + n, "early"))
                    .toList())
            .stream()
            .map(Response::status)
            .toList());
  }

  @BeforeEach
  void cohort() {
    school.createCohort("c", 100, Map.of());
  }

  @Test
  void fortyAtOnceGetExactlyFiveDiscounts() {
    staff.put("/promo-codes/Early", Map.of("percent_off", 10, "max_uses", 5)).expect(201);
    assertThat(rush(0, 40)).isEqualTo(Map.of(201, 5L, 409, 35L));
    assertThat(staff.get("/cohorts/c/enrollments").each("items", "price.amount"))
        .hasSize(5)
        .containsOnly("2700000");
  }

  @Test
  void aLoweredLimitCountsTheUsesSoFar() {
    staff.put("/promo-codes/early", Map.of("percent_off", 10)).expect(201);
    assertThat(rush(0, 10)).isEqualTo(Map.of(201, 10L));
    staff.put("/promo-codes/early", Map.of("percent_off", 10, "max_uses", 12)).expect(200);
    assertThat(rush(10, 30)).isEqualTo(Map.of(201, 2L, 409, 18L));
  }

  @Test
  void onlyAnUnpaidEnrollmentGivesItsUseBack() {
    staff.put("/promo-codes/one", Map.of("amount_off", rub(10_000), "max_uses", 1)).expect(201);
    enrollWith(school, "ann", "one").expect(201);
    assertThat(school.anyone().get("/cohorts/c/quote?promo_code=ONE").expect(409).text("code"))
        .isEqualTo("promo_code_used_up");
    world.pass(Duration.ofDays(3));
    String bob =
        "/enrollments/" + enrollWith(school, "bob", "one").expect(201).text("enrollment_id");
    school.pay(bob, rub(20_000), true);
    staff.post(bob + "/cancel").expect(200);
    enrollWith(school, "cy", "one").expect(409);
  }

  @Test
  void aPriceOfZeroConfirmsWithoutAnInvoice() {
    staff.put("/promo-codes/all", Map.of("amount_off", rub(99_000))).expect(201);
    assertThat(school.anyone().get("/cohorts/c/quote?promo_code=all").number("price.amount"))
        .isZero();
    String ann = "/enrollments/" + enrollWith(school, "ann", "all").text("enrollment_id");
    assertThat(staff.get(ann + "/access").text("status")).isEqualTo("open");
    invoice(ann).expect(404);
  }

  @Test
  void aCodeThatDoesNotApplySaysWhyAndEnrollsNobody() {
    staff.put("/promo-codes/old", Map.of("percent_off", 5, "expires_at", world.now())).expect(201);
    staff
        .put("/promo-codes/other", Map.of("percent_off", 5, "cohort_ids", List.of("d")))
        .expect(201);
    staff.put("/promo-codes/euro", Map.of("amount_off", new Money(500, "EUR"))).expect(201);
    assertThat(
            Stream.of("old", "other", "euro", "none")
                .map(code -> enrollWith(school, "ann", code).text("code")))
        .containsExactly(
            "promo_code_expired",
            "promo_code_not_applicable",
            "promo_code_not_applicable",
            "promo_code_unknown");
    assertThat(staff.get("/cohorts/c/enrollments").each("items", "status")).isEmpty();
  }
}
