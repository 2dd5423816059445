package dev.matricula.enrollment.promo;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.shared.testkit.Answer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** All that someone must know before committing. */
class QuoteTest extends EnrollmentFixture {
  private static final List<JsonObject> EARLY =
      List.of(json("until", day(5), "price", eur(100)), json("until", day(10), "price", eur(150)));
  private static final List<JsonObject> PLANS =
      List.of(json("id", "three", "parts", 3, "interval", "P30D", "grace", "PT5H"));

  private static Instant day(int day) {
    return START.plus(ofDays(day));
  }

  private Answer quote(String query) {
    return anyone().get("/cohorts/c/quote" + query);
  }

  @ParameterizedTest
  @CsvSource({
    "P4DT23H59M, 10000, 2030-01-06T00:00:00Z",
    "P5D, 15000, 2030-01-11T00:00:00Z",
    "P10D, 20000, null"
  })
  void theFirstStepThatHasNotPassedIsQuotedAndCharged(Duration since, String price, String until) {
    given(cohortOf(5, "price_steps", EARLY), after(since));

    assertThat(fields(quote(""), "price.amount", "list_price.amount", "price_until"))
        .containsExactly(price, "20000", until);
    assertThat(enroll("ann").text("price.amount")).isEqualTo(price);
  }

  @Test
  void aCodeComesOffTheEarlyPrice() {
    given(cohortOf(5, "price_steps", EARLY), promoCode("ten", "percent_off", 10));

    assertThat(quote("?promo_code=ten").number("price.amount")).isEqualTo(9000);
  }

  @Test
  void whoeverWaitsKeepsThePriceOfTheDayTheyJoined() {
    given(
        cohortOf(0, "price_steps", EARLY),
        crowdOf(1),
        at(day(20)),
        changeCohort("capacity", 1),
        settle());

    assertThat(fields(staff().get(path("s1")), "status", "price.amount"))
        .containsExactly("pending_payment", "10000");
  }

  @Test
  void aQuoteSaysWhatIsBoughtOnWhichTermsAndWhatWillBeAsked() {
    given(
        cohortOf(
            5,
            "ends_at",
            day(60),
            "schedule",
            "Mondays",
            "terms_url",
            "https://school.example/t",
            "questions",
            List.of(json("id", "why", "label", "Why?"))));

    assertThat(
            fields(quote(""), "title", "schedule", "terms_url", "questions.0.label", "instalments"))
        .containsExactly("Systems", "Mondays", "https://school.example/t", "Why?", "[]");
    assertThat(fields(quote(""), "starts_at", "ends_at", "pay_by", "refund_until"))
        .map(Instant::parse)
        .containsExactly(STARTS, day(60), day(2), STARTS);
  }

  @ParameterizedTest
  @CsvSource({"0, 31", "20, 34"})
  void theRefundDeadlineIsTheLaterOfTheCohortsAndTheWithdrawalPeriod(int today, int until) {
    given(cohortOf(5, "withdrawal_period", "P14D"), at(day(today)));

    assertThat(quote("").text("refund_until")).isEqualTo(day(until).toString());
  }

  @Test
  void aPlanIsQuotedPartByPartAtNoExtraCost() {
    given(cohortOf(5, "plans", PLANS));

    Answer quote = quote("?plan=three");

    assertThat(fields(quote, "price.amount", "plan", "grace"))
        .containsExactly("20000", "three", "PT5H");
    assertThat(quote.each("instalments", "number")).containsExactly("1", "2", "3");
    assertThat(quote.each("instalments", "amount.amount")).containsExactly("6668", "6666", "6666");
    assertThat(quote.each("instalments", "due_at"))
        .map(Instant::parse)
        .containsExactly(day(2), day(32), day(62));
  }

  @Test
  void aPlanThatTheCohortLacksIsRefusedAndAnEmptyOneIsNone() {
    given(cohortOf(5, "plans", PLANS)).when(() -> quote("?plan=four")).thenRefused("plan_unknown");
    assertThat(quote("?plan=&promo_code=").expect(200).text("instalments")).isEqualTo("[]");
  }

  @Test
  void aFreeSeatHasNoDeadlineAndNoParts() {
    given(cohortOf(5, "plans", PLANS, "price", eur(0)));

    assertThat(fields(quote("?plan=three"), "pay_by", "instalments")).containsExactly("null", "[]");
  }

  @ParameterizedTest
  @CsvSource({
    "2, title, Systems, seat",
    "0, title, Systems, waitlist",
    "2, admission, approval, application",
    "2, opens_at, 2030-01-01T00:00:00Z, seat",
    "2, opens_at, 2030-01-01T00:00:01Z, not_open",
    "2, closes_at, 2030-01-01T00:00:00Z, closed"
  })
  void aQuoteSaysWhatEnrollingWouldLeadTo(
      int capacity, String field, String value, String outlook) {
    given(cohortOf(capacity, field, value));

    assertThat(fields(quote(""), "outlook", "seats_free")).containsExactly(outlook, "" + capacity);
  }

  @Test
  void noSeatIsFreeWhileOthersWaitOrOnceTheCohortIsCancelled() {
    given(cohortOf(0), crowdOf(1), changeCohort("capacity", 5));
    assertThat(fields(quote(""), "outlook", "seats_free")).containsExactly("waitlist", "0");

    given(settle(), staff().post("/cohorts/c/cancel"));
    assertThat(fields(quote(""), "outlook", "seats_free")).containsExactly("cancelled", "0");
  }
}
