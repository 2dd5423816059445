package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.stories.RushStory;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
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
  void aPriceOfZeroConfirmsWithoutAnInvoice() {
    staff.put("/promo-codes/all", Map.of("amount_off", rub(99_000))).expect(201);
    assertThat(school.anyone().get("/cohorts/c/quote?promo_code=all").number("price.amount"))
        .isZero();
    String ann = "/enrollments/" + enrollWith(school, "ann", "all").text("enrollment_id");
    assertThat(staff.get(ann + "/access").text("status")).isEqualTo("open");
    invoice(ann).expect(404);
  }
}
