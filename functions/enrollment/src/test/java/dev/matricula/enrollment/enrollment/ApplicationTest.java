package dev.matricula.enrollment.enrollment;

import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.APPLIED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.APPROVED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CANCELLED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.SEAT_HELD;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.enrollment.line.Line;
import dev.matricula.shared.testkit.Answer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A cohort of one seat that admits by approval. */
class ApplicationTest extends EnrollmentFixture {
  @BeforeEach
  void annHasApplied() {
    given(cohortOf(1, "admission", "approval"), enroll("ann"));
  }

  private Answer approve(String name) {
    return named(name, staff().post(path(name) + "/approve"));
  }

  private Answer reject(String name) {
    return staff().post(path(name) + "/reject");
  }

  @Test
  void anApplicationHasNoSeatNoPlaceInTheLineAndNoInvoice() {
    given().when(() -> enroll("bob")).then(APPLIED);
    given(after(ofDays(9)), settle()).when(() -> command("sweep", json())).then();

    assertThat(workflows.sagas).isEmpty();
    assertThat(fields(staff().get(path("bob")), "status", "pay_by", "position"))
        .containsExactly("applied", "null", "null");
    assertThat(anyone().get("/cohorts/c/quote").number("seats_free")).isEqualTo(1);
  }

  @Test
  void aPersonAppliesOnce() {
    given().when(() -> enroll("ann")).thenRefused("already_enrolled");
  }

  @Test
  void staffWhoEnrollSomeoneNeedNoApproval() {
    given().when(() -> enrollByStaff("bob")).then(SEAT_HELD);
  }

  @Test
  void approvalLeadsToASeatAtThePriceOfApplyingWithTheWholeWindowToPay() {
    given(changeCohort("price", eur(300)), at(START.plus(ofDays(9))))
        .when(() -> approve("ann"))
        .then(APPROVED);

    EnrollmentFacts held = given().when(this::settle).then(SEAT_HELD).data(SEAT_HELD);

    assertThat(held.price()).isEqualTo(PRICE);
    assertThat(held.payBy()).isEqualTo(platform.now().plus(ofDays(2)));
  }

  @Test
  void theLineIsInTheOrderOfApproval() {
    given(enroll("bob"), enroll("cy"), approve("cy"), approve("ann"), approve("bob"), settle());

    assertThat(statuses("cy", "ann", "bob"))
        .containsExactly("pending_payment", "waitlisted", "waitlisted");
    assertThat(shown("ann", "position")).isEqualTo("1");
  }

  @Test
  void decidingAgainInTheSameWayChangesNothing() {
    given(approve("ann"), settle()).when(() -> approve("ann")).then();
    given(enroll("bob"), reject("bob")).when(() -> reject("bob")).then();
    assertThat(platform.all(Line.NOTE)).isEmpty();
  }

  @Test
  void aDecisionCannotBeTurnedRound() {
    given(approve("ann")).when(() -> reject("ann")).thenRefused("not_applied");
    given(enroll("bob"), reject("bob")).when(() -> approve("bob")).thenRefused("not_applied");
  }

  @Test
  void ofTwoDecisionsAtOnceOneIsRefused() {
    meanwhile(() -> reject("ann").expect(200));

    assertThat(approve("ann").text("code")).isEqualTo("not_applied");
    assertThat(platform.all(Line.NOTE)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"/approve", "/reject"})
  void onlyStaffDecideAndTheySendNoBody(String decision) {
    student("ann").post(path("ann") + decision).expect(403);
    staff().post(path("ann") + decision, json("why", "x")).expect(422);
  }

  @Test
  void rejectingCancelsWithItsOwnReasonAndGivesTheCodeBack() {
    Outcome rejected =
        given(promoCode("one", "percent_off", 5, "max_uses", 1), enroll("bob", "promo_code", "one"))
            .when(() -> reject("bob"))
            .then(CANCELLED);

    assertThat(rejected.data(CANCELLED).reason()).isEqualTo(EndReason.REJECTED);
    given().when(() -> enroll("cy", "promo_code", "one")).then(APPLIED);
  }

  @ParameterizedTest
  @CsvSource({"ann, new@example.com", "other, ann@example.com", "other, ann+2@example.com"})
  void whoeverIsRejectedCannotJoinAgainBySubjectAddressOrMailbox(String subject, String address) {
    given(reject("ann"), changeCohort("admission", "open"))
        .when(() -> student(subject, address).post(ENROLL))
        .thenRefused("application_rejected");
  }

  @Test
  void aRejectionBindsNeitherStaffNorAnotherCohort() {
    given(reject("ann")).when(() -> enrollByStaff("ann")).then(SEAT_HELD);
    given(cohort("d", 1)).when(() -> student("ann").post("/cohorts/d/enrollments")).then(SEAT_HELD);
  }

  @Test
  void whoeverWithdrawsIsPastDecidingAndMayApplyAgain() {
    given().when(() -> student("ann").post(path("ann") + "/cancel")).then(CANCELLED);

    given().when(() -> reject("ann")).thenRefused("not_applied");
    given().when(() -> enroll("ann")).then(APPLIED);
  }

  @Test
  void whoeverLeavesJustAfterApprovalLeavesTheLine() {
    given(approve("ann"), cancel("ann")).when(() -> approve("ann")).thenRefused("not_applied");

    assertThat(platform.all(Line.NOTE)).isEmpty();
  }

  @Test
  void anApplicationOutlastsClosingAndMayThenHaveAFreeSeat() {
    given(enroll("bob"), at(STARTS.plusSeconds(60)), command("sweep", json()))
        .when(() -> approve("ann"))
        .then(APPROVED, SEAT_HELD);
    given(settle()).when(() -> approve("bob")).thenRefused("cohort_full");

    assertThat(statuses("ann", "bob")).containsExactly("pending_payment", "applied");
  }

  @Test
  void afterClosingOneOfTwoApprovalsAtOnceHasTheLastSeatAndTheOtherStillWaitsForADecision() {
    given(enroll("bob"), at(STARTS), meanwhile(() -> approve("ann").expect(200)));

    assertThat(approve("bob").text("code")).isEqualTo("cohort_full");
    settle();
    assertThat(statuses("ann", "bob")).containsExactly("pending_payment", "applied");
  }

  @Test
  void whoeverIsApprovedJustBeforeClosingHasAFreeSeatThoughTheLineMovesAfterIt() {
    given(approve("ann"), at(STARTS)).when(this::settle).then(SEAT_HELD);
  }

  @Test
  void cancellingTheCohortEndsItsApplications() {
    given(staff().post("/cohorts/c/cancel"))
        .when(() -> approve("ann"))
        .thenRefused("cohort_cancelled");
    settle();

    assertThat(shown("ann", "reason")).isEqualTo("cohort_cancelled");
  }

  @Test
  void anApplicationThatRacesWithCancellingTheCohortIsRefused() {
    meanwhile(() -> staff().post("/cohorts/c/cancel").expect(202));

    assertThat(enroll("bob").text("code")).isEqualTo("cohort_cancelled");
  }

  @Test
  void staffCanListThoseWhoWaitForADecision() {
    given(enroll("bob"), approve("ann"));

    assertThat(staff().get(ENROLL + "?status=applied").each("items", "enrollment_id"))
        .containsExactly(id("bob"));
  }
}
