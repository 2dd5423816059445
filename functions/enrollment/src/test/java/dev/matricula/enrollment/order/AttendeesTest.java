package dev.matricula.enrollment.order;

import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.enrollment.OrderEvents.ATTENDEE_NAMED;
import static dev.matricula.contracts.enrollment.OrderEvents.ATTENDEE_REMOVED;
import static dev.matricula.contracts.enrollment.OrderEvents.REOPENED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UPDATED;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.enrollment.EnrollmentEvents;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.shared.testkit.Answer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bea has ordered two seats. */
class AttendeesTest extends OrderFixture {
  @BeforeEach
  void beaOrders() {
    given(order(2));
  }

  private Answer leaves(String name, Object... body) {
    return student(name).post(path(name) + "/cancel", json(body));
  }

  @Test
  void anAttendeeOfAnUnpaidOrderHasASeatWithNoPriceAndNoDeadline() {
    Outcome named =
        given()
            .when(() -> attendee("ann").expect(201))
            .then(ATTENDEE_NAMED, EnrollmentEvents.RESERVED);

    assertThat(fields(named.answer(), "status", "price.amount", "pay_by", "order_id"))
        .containsExactly("pending_payment", "0", "null", id("bea"));
    assertThat(seatsTaken()).isEqualTo(2);
    assertThat(workflows.sagas).containsOnlyKeys(id("bea"));
    assertThat(staff().get(ENROLL).each("items", "enrollment_id")).containsExactly(id("ann"));
  }

  @Test
  void payingLetsThemIn() {
    Outcome paid =
        given(attendee("ann"), confirm("bea")).when(this::settle).then(EnrollmentEvents.CONFIRMED);

    EnrollmentFacts ann = paid.data(EnrollmentEvents.CONFIRMED);
    assertThat(List.of(ann.orderId().value(), ann.bookedBy(), ann.quiet()))
        .containsExactly(id("bea"), "Acme Ltd", false);
  }

  @Test
  void whoeverIsNamedAfterThePaymentIsInAtOnceEvenOnceTheCohortHasStarted() {
    given(paid(), at(STARTS))
        .when(() -> attendee("ann"))
        .then(ATTENDEE_NAMED, EnrollmentEvents.CONFIRMED);
  }

  @Test
  void whoeverIsNamedWhileThePaymentComesIsNotLeftOut() {
    given(meanwhile(this::paid), attendee("ann"));

    assertThat(statuses("ann")).containsExactly("confirmed");
  }

  @Test
  void aPrivateBuyersNameIsInNoEventOfTheirAttendees() {
    given(order(1, "billing", json("name", "Bea Private", "country", "DE")), attendee("ann"));

    assertThat(platform.published.toString()).doesNotContain("Bea Private");
  }

  @Test
  void anAttendeeHasTheBuyersLanguageUnlessAnotherIsNamed() {
    given(order(2, "buyer", json("locale", "de")));

    assertThat(attendee("ann").text("student.locale")).isEqualTo("de");
    assertThat(
            student("bea")
                .post(
                    path("bea") + "/attendees",
                    json("name", "Cy", "email", "cy@example.com", "locale", "uk"))
                .text("student.locale"))
        .isEqualTo("uk");
  }

  @ParameterizedTest
  @CsvSource({
    "name, ",
    "name, ' '",
    "name, ann@example.com",
    "email, ",
    "email, nowhere",
    "locale, !"
  })
  void anAttendeeNeedsANameAndAnAddress(String field, String value) {
    JsonObject body = json("name", "Ann", "email", "ann@example.com");
    body.addProperty(field, value);

    assertThat(student("bea").post(path("bea") + "/attendees", body).expect(422).text("field"))
        .isEqualTo(field);
  }

  @Test
  void ofTwoWhoRaceForTheLastSeatOneHasIt() {
    given(attendee("ann"), meanwhile(() -> attendee("bob").expect(201)));

    assertThat(attendee("cy").text("code")).isEqualTo("order_full");
  }

  @Test
  void someoneWhoIsInTheCohortCannotBeNamedAndOnlyStaffLearnMore() {
    Outcome refused =
        given(enroll("ann")).when(() -> attendee("ann")).thenRefused("already_enrolled");

    assertThat(refused.answer().body()).doesNotContain(id("ann"));
    assertThat(attendeeBy(staff(), "ann").text("enrollment_id")).isEqualTo(id("ann"));
  }

  @Test
  void anAttendeeHasNoSecondSeatEvenByARace() {
    given(attendee("ann")).when(() -> enroll("ann")).thenRefused("already_enrolled");

    meanwhile(() -> enroll("bob").expect(201));
    assertThat(attendee("bob").text("code")).isEqualTo("already_enrolled");
  }

  @Test
  void onlyStaffCanNameSomeoneWhoWasRejectedAndTheBuyerIsNotToldOfThat() {
    given(
            changeCohort("admission", "approval"),
            enroll("ann"),
            staff().post(path("ann") + "/reject"))
        .when(() -> attendee("ann"))
        .thenRefused("already_enrolled");

    attendeeBy(staff(), "ann").expect(201);
  }

  @Test
  void aSwapNeverGivesTheSeatToTheLine() {
    given(
        changeCohort("capacity", 2),
        crowdOf(1),
        attendee("ann"),
        attendee("bob"),
        paid(),
        remove("ann"),
        settle(),
        attendee("cy"));

    assertThat(statuses("ann", "cy", "s1")).containsExactly("cancelled", "confirmed", "waitlisted");
    assertThat(student("bea").get(path("bea")).each("attendees", "name"))
        .containsExactly("bob Roe", "cy Roe");
  }

  @Test
  void whoeverIsRemovedAfterBeingLetInIsToldOnceAndLosesAnyCertificate() {
    Outcome removed =
        given(attendee("ann"), paid())
            .when(() -> remove("ann"))
            .then(ATTENDEE_REMOVED, EnrollmentEvents.CANCELLED);

    EnrollmentFacts ann = removed.data(EnrollmentEvents.CANCELLED);
    assertThat(List.of(ann.reason(), ann.quiet(), ann.revokesCertificate()))
        .containsExactly(EndReason.REMOVED_FROM_ORDER, false, true);
    assertThat(removed.answer().number("unassigned")).isEqualTo(2);
    given().when(() -> remove("ann")).then();
  }

  @Test
  void whoeverWasNeverLetInGetsNoMailWhoeverEndsTheirSeat() {
    given(attendee("ann"), attendee("bob"));

    assertThat(given().when(() -> List.of(remove("ann"), cancel("bob"))).events())
        .filteredOn(event -> event.is(EnrollmentEvents.CANCELLED))
        .map(EnrollmentEvents.CANCELLED::read)
        .hasSize(2)
        .allMatch(each -> each.quiet() && !each.revokesCertificate());
  }

  @Test
  void anAttendeeWhoLeavesAtAnyTimeReturnsTheSeatToTheOrderAndGetsNoMoney() {
    Outcome left =
        given(attendee("ann"), paid(), at(STARTS.plus(ofDays(9))))
            .when(() -> leaves("ann"))
            .then(ATTENDEE_REMOVED, EnrollmentEvents.CANCELLED);

    assertThat(left.data(EnrollmentEvents.CANCELLED).revokesCertificate()).isTrue();
    assertThat(left.data(ATTENDEE_REMOVED).total()).isEqualTo(eur(400));
    assertThat(seatsTaken()).isEqualTo(2);
  }

  @Test
  void notEvenStaffRefundAnAttendee() {
    given(attendee("ann"), paid())
        .when(() -> staff().post(path("ann") + "/cancel", json("refund", eur(1))))
        .thenRefused("invalid");
  }

  @Test
  void whoeverHasCompletedHasUsedTheSeatUp() {
    given(attendee("ann"), paid(), completed("ann"))
        .when(() -> remove("ann"))
        .thenRefused("course_completed");
    given().when(() -> leaves("ann", "refund", eur(0))).then(EnrollmentEvents.CANCELLED);

    assertThat(shown("bea", "unassigned")).isEqualTo("1");
  }

  @Test
  void aBuyerRemovesOnlyTheirOwnAttendees() {
    given(attendee("ann"), enroll("bob"), order(1));

    remove("ann").expect(404);
    remove("bob").expect(404);
  }

  @Test
  void aBuyerCannotSwapWithoutEndButStaffCanGoOn() {
    IntStream.range(0, 16).forEach(n -> given(attendee("a" + n), remove("a" + n)));

    given().when(() -> attendee("ann")).thenRefused("too_many_swaps");
    attendeeBy(staff(), "ann").expect(201);
  }

  @Test
  void anAttendeeIsNotTransferred() {
    given(attendee("ann"), paid(), cohort("d", 5))
        .when(() -> staff().post(path("ann") + "/transfer", json("cohort_id", "d")))
        .thenRefused("seat_of_an_order");
  }

  @Test
  void aVoidedTransferShutsThemOutAgainAndTheyAreToldIfItThenExpires() {
    given(attendee("ann"), paid())
        .when(() -> ledgerSays("bea", INVOICE_UPDATED, 3, "open", "pay_by", DUE, "reopenings", 1))
        .then(REOPENED);
    given().when(this::settle).then(EnrollmentEvents.REOPENED);
    assertThat(workflows.sagas).containsKey(id("bea") + "-3");

    EnrollmentFacts ann = given(expire("bea")).when(this::undo).data(EnrollmentEvents.CANCELLED);

    assertThat(List.of(ann.quiet(), ann.revokesCertificate())).containsExactly(false, true);
  }
}
