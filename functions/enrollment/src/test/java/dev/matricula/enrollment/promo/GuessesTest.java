package dev.matricula.enrollment.promo;

import static dev.matricula.shared.testkit.TestPlatform.START;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.shared.testkit.Answer;
import dev.matricula.shared.testkit.Visitor;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GuessesTest extends EnrollmentFixture {
  @BeforeEach
  void thereIsARightCode() {
    given(cohortOf(5), promoCode("right", "percent_off", 10));
  }

  private static Answer quote(Visitor visitor, String code) {
    return visitor.get("/cohorts/c/quote?promo_code=" + code);
  }

  private static Visitor guessed(Visitor visitor, int times) {
    IntStream.range(0, times).forEach(n -> quote(visitor, "wrong" + n).expect(422));
    return visitor;
  }

  @Test
  void afterThirtyWrongCodesEvenARightOneWaitsUntilTheFirstIsTenMinutesOld() {
    Visitor someone = guessed(anyone(), 1);
    given(after(ofMinutes(4)), guessed(someone, 29));

    assertThat(quote(someone, "right").expect(429).headers()).containsEntry("Retry-After", "361");
    given(after(ofMinutes(6))).when(() -> quote(someone, "right")).then();
  }

  @Test
  void quotesAndEnrollmentsShareTheCount() {
    guessed(student("ann"), 29);

    given().when(() -> enroll("ann", "promo_code", "wrong")).thenRefused("promo_code_unknown");
    given().when(() -> enroll("ann", "promo_code", "right")).thenRefused("too_many_guesses");
  }

  @Test
  void theWaitHoldsBackNeitherOthersNorRequestsWithoutACode() {
    Visitor ann = guessed(student("ann"), 30);

    quote(student("bob"), "right").expect(200);
    ann.get("/cohorts/c/quote").expect(200);
    enroll("ann").expect(201);
  }

  @Test
  void staffNeverWait() {
    quote(guessed(staff(), 31), "right").expect(200);
  }

  @Test
  void guessesAreDroppedTenMinutesAfterTheLast() {
    given(guessed(anyone(), 1), after(ofMinutes(4)), guessed(anyone(), 1));

    assertThat(platform.all(Guesses.KIND))
        .map(Guesses.KIND.expiry())
        .containsExactly(START.plus(ofMinutes(14)));
  }
}
