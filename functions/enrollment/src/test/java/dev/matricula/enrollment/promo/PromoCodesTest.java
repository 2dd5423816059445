package dev.matricula.enrollment.promo;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CONFIRMED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.SEAT_HELD;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.shared.testkit.Answer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PromoCodesTest extends EnrollmentFixture {
  private Answer use(String student) {
    return enroll(student, "promo_code", "early");
  }

  private Answer quote() {
    return anyone().get("/cohorts/c/quote?promo_code=early");
  }

  private Answer limitedTo(int uses) {
    return promoCode("early", "percent_off", 10, "max_uses", uses);
  }

  @Test
  void aCodeLowersThePriceWhateverItsCase() {
    Outcome held =
        given(cohortOf(5), promoCode("Early", "percent_off", 10))
            .when(() -> enroll("ann", "promo_code", " eaRLY "))
            .then(SEAT_HELD);

    assertThat(held.data(SEAT_HELD).price()).isEqualTo(eur(180));
  }

  @Test
  void aPriceOfZeroConfirmsWithoutASaga() {
    given(cohortOf(5), promoCode("early", "amount_off", eur(990)))
        .when(() -> use("ann"))
        .then(CONFIRMED);

    settle();
    assertThat(workflows.sagas).isEmpty();
  }

  @Test
  void aCodeThatDoesNotApplySaysWhyAndEnrollsNobody() {
    given(cohortOf(5)).when(() -> use("ann")).thenRefused("promo_code_unknown");
    given(promoCode("early", "percent_off", 5, "expires_at", START))
        .when(() -> use("ann"))
        .thenRefused("promo_code_expired");
    given(promoCode("early", "percent_off", 5, "cohort_ids", List.of("d")))
        .when(() -> use("ann"))
        .thenRefused("promo_code_not_applicable");
  }

  @Test
  void aQuoteGivesBothPricesAndUsesNothingUp() {
    Answer quote = given(cohortOf(5), limitedTo(1)).when(this::quote).then().answer();

    assertThat(Stream.of("price.amount", "list_price.amount", "promo_code").map(quote::text))
        .containsExactly("18000", "20000", "EARLY");
    given(use("ann")).when(this::quote).thenRefused("promo_code_used_up");
  }

  @Test
  void aCodeAndItsShardsAreReadInOneRoundTrip() {
    given(cohortOf(5));

    assertThat(readsOf(() -> limitedTo(1))).isEqualTo(1);
    assertThat(readsOf(this::quote)).as("the cohort, the guesses and the code").isEqualTo(3);
  }

  @Test
  void newTermsCountTheUsesSoFar() {
    given(cohortOf(5), limitedTo(9).expect(201), use("ann"), use("bob"));

    assertThat(limitedTo(2).expect(200).number("uses")).isEqualTo(2);
    given().when(() -> use("cy")).thenRefused("promo_code_used_up");
  }

  @Test
  void theLastUseUnderALoweredLimitGoesToOneOfTwoWhoRace() {
    given(cohortOf(0), promoCode("early", "percent_off", 10));
    IntStream.range(0, 20).forEach(n -> use("s" + n).expect(201));

    given(limitedTo(21), meanwhile(() -> use("bob").expect(201)));

    assertThat(use("ann").text("code")).isEqualTo("promo_code_used_up");
  }

  @Test
  void usesAreSpreadOverShards() {
    given(cohortOf(0), promoCode("early", "percent_off", 10));

    IntStream.range(0, 10).forEach(n -> use("s" + n));

    assertThat(platform.all(PromoCodes.SHARD)).hasSizeGreaterThan(5);
  }

  @Test
  void aSeatThatExpiresGivesItsUseBack() {
    given(
            cohortOf(5),
            limitedTo(1),
            use("ann"),
            at(STARTS.minusSeconds(60)),
            command("mark_closing", json("enrollment_id", id("ann"))),
            command("expire", json("enrollment_id", id("ann"), "invoice_status", "closed")))
        .when(() -> use("bob"))
        .then(SEAT_HELD);
  }

  @Test
  void anUnpaidEnrollmentGivesItsUseBackOnceAndAPaidOneNever() {
    given(cohortOf(5), limitedTo(1), use("ann"), cancel("ann"), cancel("ann"))
        .when(() -> use("ann"))
        .then(SEAT_HELD);
    given(confirm("ann"), cancel("ann")).when(() -> use("bob")).thenRefused("promo_code_used_up");
  }

  @ParameterizedTest
  @CsvSource({"ann, ann@example.com", "ann, new@example.com", "other, ann+2@example.com"})
  void aPersonUsesACodeOnceBySubjectOrByMailbox(String subject, String address) {
    given(cohortOf(5), limitedTo(9), confirmed("ann", "promo_code", "early"), cancel("ann"))
        .when(() -> student(subject, address).post(ENROLL, json("promo_code", "early")))
        .thenRefused("promo_code_already_used");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {}                                                                 | percent_off
      {"percent_off": 5, "amount_off": {"amount": 5, "currency": "EUR"}} | percent_off
      {"percent_off": 101}                                               | percent_off
      {"amount_off": {"amount": 0, "currency": "EUR"}}                   | amount_off.amount
      {"percent_off": 5, "max_uses": -1}                                 | max_uses
      {"percent_off": 5, "cohort_ids": []}                               | cohort_ids
      """)
  void termsThatMakeNoSenseAreRefusedByTheirField(String terms, String field) {
    assertThat(staff().put("/promo-codes/early", terms).expect(422).text("field")).isEqualTo(field);
  }

  @ParameterizedTest
  @CsvSource({"100, 201", "101, 422"})
  void aCodeListsAHundredCohortsAtMost(int cohorts, int status) {
    promoCode(
            "early",
            "percent_off",
            5,
            "cohort_ids",
            IntStream.range(0, cohorts).mapToObj(n -> "c" + n).toList())
        .expect(status);
  }

  @Test
  void aCodeIsSpeltLikeAnId() {
    given(cohortOf(5)).when(() -> enroll("ann", "promo_code", "early#1")).thenRefused("invalid");
  }
}
