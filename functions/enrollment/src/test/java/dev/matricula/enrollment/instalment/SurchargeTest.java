package dev.matricula.enrollment.instalment;

import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.Facts.ledger;
import static dev.matricula.contracts.Facts.summary;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.PAID_OFF;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.SUSPENDED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.TRANSFERRED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_PAID;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UPDATED;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.CohortEvents;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.contracts.payments.Schedule;
import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.testkit.Answer;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A transfer to the cohort "d", which gives five days to pay. */
class SurchargeTest extends EnrollmentFixture {
  private static final Instant TODAY = START.plus(ofDays(1));
  private static final Instant DUE = TODAY.plus(ofDays(5));

  @BeforeEach
  void annHasPaid() {
    given(cohortOf(5), cohort("d", 5, "payment_window", "P5D"), confirmed("ann"), at(TODAY));
  }

  private Answer transfer(String name, String cohort, Money surcharge) {
    return staff()
        .post(path(name) + "/transfer", json("cohort_id", cohort, "surcharge", surcharge));
  }

  private EnrollmentFacts moved(String name, Money surcharge) {
    return given()
        .when(() -> transfer(name, "d", surcharge))
        .then(CohortEvents.RESTATED, TRANSFERRED)
        .data(TRANSFERRED);
  }

  @Test
  void aSurchargeRaisesThePriceAndIsOneMorePartDueWithinTheNewWindow() {
    EnrollmentFacts ann = moved("ann", eur(50));

    assertThat(List.of(ann.status(), ann.price(), ann.isOwing()))
        .containsExactly(EnrollmentStatus.CONFIRMED, eur(250), true);
    assertThat(ann.surcharge()).isEqualTo(eur(50));
    assertThat(ann.schedule())
        .isEqualTo(
            new Schedule(
                List.of(new Schedule.Part(TODAY, PRICE), new Schedule.Part(DUE, eur(50))),
                ofDays(7)));
  }

  @Test
  void aSurchargeOfNothingIsNone() {
    EnrollmentFacts ann = moved("ann", eur(0));

    assertThat(ann.isOwing()).isFalse();
    assertThat(ann.schedule()).isNull();
    assertThat(ann.surcharge()).isNull();
  }

  @Test
  void underAPlanItFollowsThePlansPartsAndHasItsGrace() {
    given(
        changeCohort(
            "plans", List.of(json("id", "two", "parts", 2, "interval", "P30D", "grace", "P1D"))),
        confirmed("bob", "plan", "two"));

    Schedule schedule = moved("bob", eur(50)).schedule();

    assertThat(schedule.parts())
        .map(Schedule.Part::amount)
        .containsExactly(eur(100), eur(100), eur(50));
    assertThat(schedule.grace()).isEqualTo(ofDays(1));
  }

  @ParameterizedTest
  @CsvSource({"5000, USD", "49, EUR"})
  void itIsInThePricesCurrencyAndPayableOrNobodyMoves(long amount, String currency) {
    Outcome refused =
        given()
            .when(() -> transfer("ann", "d", new Money(amount, currency)))
            .thenRefused("invalid");

    assertThat(refused.answer().text("field")).isEqualTo("surcharge");
    assertThat(shown("ann", "cohort_id")).isEqualTo("c");
  }

  @Test
  void itCannotRaiseThePricePastTheLargestAmount() {
    assertThat(transfer("ann", "d", new Money(Money.LIMIT, "EUR")).expect(422).text("field"))
        .startsWith("surcharge");
  }

  @Test
  void aLedgerThatHasNotHeardOfItCannotSayThatAllIsPaid() {
    given(transfer("ann", "d", eur(50)))
        .when(() -> ledgerSays("ann", INVOICE_PAID, 2, "paid"))
        .then();

    given().when(() -> ledgerSays("ann", INVOICE_PAID, 4, "paid", "instalments", 2)).then(PAID_OFF);
  }

  @Test
  void leftUnpaidItSuspendsAccessAndAnotherSurchargeDoesNotRestoreThat() {
    NextInstalment part = new NextInstalment(2, DUE, eur(50), DUE.plus(ofDays(7)), false);
    given(transfer("ann", "d", eur(50)), settle(), at(part.suspendAt()))
        .when(
            () ->
                ledgerSays(
                    "ann", INVOICE_UPDATED, 3, "open", "next_instalment", part, "instalments", 2))
        .then(SUSPENDED);

    assertThat(transfer("ann", "c", eur(5)).text("suspended")).isEqualTo("true");
  }

  @Test
  void anEnrollmentHas24PartsAtMost() {
    IntStream.range(0, 23)
        .forEach(n -> given(transfer("ann", n % 2 == 0 ? "d" : "c", eur(1)), settle()));

    given().when(() -> transfer("ann", "c", eur(1))).thenRefused("too_many_instalments");
  }

  @Test
  void ofASeatThatWasPaidOutsideOnlyTheSurchargeWouldGoBackThroughUs() {
    given(staff().post("/cohorts/c/roster", "email,name,paid\ncy@example.com,Cy,yes"), settle());
    String cy = staff().get(ENROLL + "?email=cy@example.com").text("items.0.enrollment_id");
    given(
        staff()
            .post("/enrollments/" + cy + "/transfer", json("cohort_id", "d", "surcharge", eur(50))),
        heard(
            INVOICE_PAID,
            2,
            ledger(
                "paid",
                "enrollment_id",
                cy,
                "summary",
                summary("kept", 25_000, "instalments", 2))));

    assertThat(staff().post("/cohorts/d/cancel?dry_run=true").number("refund.amount"))
        .isEqualTo(5000);
  }
}
