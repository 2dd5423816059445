package dev.matricula.enrollment.promo;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.SEAT_HELD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.shared.testkit.Answer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A code that is for certain people. */
class BoundCodeTest extends EnrollmentFixture {
  private static final String QUOTE = "/cohorts/c/quote?promo_code=grant";

  @BeforeEach
  void theCodeIsForAnnAndBob() {
    given(cohortOf(5), boundTo(List.of("ANN@example.com", "bob@example.com")));
  }

  private Answer boundTo(List<String> emails) {
    return promoCode("grant", "percent_off", 50, "emails", emails);
  }

  private Answer use(String student) {
    return enroll(student, "promo_code", "grant");
  }

  @Test
  void onlyThoseWhomItNamesCanUseIt() {
    assertThat(given().when(() -> use("ann")).then(SEAT_HELD).data(SEAT_HELD).price())
        .isEqualTo(eur(100));
    given().when(() -> use("cy")).thenRefused("promo_code_not_yours");
  }

  @Test
  void itIsQuotedToThemAndToStaff() {
    assertThat(List.of(student("ann"), staff()))
        .map(each -> each.get(QUOTE).text("price.amount"))
        .containsOnly("10000");
    assertThat(List.of(anyone(), student("cy"), unverified("eve", "ann@example.com")))
        .map(each -> each.get(QUOTE).text("code"))
        .containsOnly("promo_code_not_yours");
  }

  @Test
  void staffCanUseItOnlyForThem() {
    Answer imported =
        staff()
            .post(
                "/cohorts/c/roster",
                "email,name,promo_code\nann@example.com,Ann,grant\ncy@example.com,Cy,grant");

    assertThat(imported.each("items", "result")).containsExactly("enrolled", "rejected");
  }

  @ParameterizedTest
  @CsvSource({"0, 422", "200, 200", "201, 422"})
  void itNamesOneToTwoHundredPeople(int people, int status) {
    boundTo(IntStream.range(0, people).mapToObj(n -> n + "@example.com").toList()).expect(status);
  }

  @Test
  void erasureTakesAnAddressOffItEvenIfTheyNeverEnrolled() {
    given(promoCode("open", "percent_off", 5), erase("bob@example.com"));

    assertThat(kindsThatHold("bob@")).isEmpty();
    given().when(() -> use("ann")).then(SEAT_HELD);
    given().when(() -> enroll("cy", "promo_code", "open")).then(SEAT_HELD);
  }

  @Test
  void aCodeWhosePeopleHaveAllBeenErasedIsForNobody() {
    given(erase("ann@example.com"), erase("bob@example.com"))
        .when(() -> use("cy"))
        .thenRefused("promo_code_not_yours");
  }

  @Test
  void anErasureThatIsRefusedLeavesTheCodeAlone() {
    given(enroll("bob")).when(() -> erase("bob@example.com")).thenRefused("student_has_seat");

    student("bob").get(QUOTE).expect(200);
  }
}
