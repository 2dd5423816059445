package dev.matricula.enrollment.order;

import static dev.matricula.contracts.Facts.certificate;
import static dev.matricula.contracts.enrollment.OrderEvents.CORRECTED;
import static dev.matricula.contracts.enrollment.OrderEvents.ERASED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.certification.CertificateEvents;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.testkit.Answer;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bea has ordered two seats, and Ann has one of them. */
class WhoSeesOrdersTest extends OrderFixture {
  @BeforeEach
  void beaOrdersAndNamesAnn() {
    given(order(2, "purchase_order", "PO-1"), attendee("ann"));
  }

  private Event certified(String name) {
    return heard(CertificateEvents.ISSUED, 1, certificate("enrollment_id", id(name)));
  }

  private static List<String> ids(Answer page) {
    return page.expect(200).each("items", "order_id");
  }

  @ParameterizedTest
  @CsvSource({"GET, ''", "POST, /attendees", "POST, /cancel", "DELETE, /attendees/enr_1"})
  void toAnAttendeeOrAStrangerThereIsNoSuchOrder(String method, String action) {
    assertThat(List.of(student("ann"), student("eve"), unverified("eve", "bea@example.com")))
        .map(each -> each.send(method, path("bea") + action, "").text("detail"))
        .containsOnly(staff().get("/orders/ord_0").expect(404).text("detail"));
  }

  @ParameterizedTest
  @CsvSource({"POST, /credit", "POST, /extend", "PATCH, /buyer"})
  void aBuyerCannotDoWhatIsForStaff(String method, String action) {
    student("bea").send(method, path("bea") + action, json("pay_by", DUE)).expect(403);
  }

  @Test
  void anAttendeeSeesTheirSeatAndNoneOfTheMoney() {
    Answer own = student("ann").get("/me/enrollments");

    assertThat(own.each("items", "enrollment_id")).containsExactly(id("ann"));
    assertThat(own.body()).doesNotContain("20000", "40000", "PO-1", "bea@");
    assertThat(ids(student("ann").get("/me/orders"))).isEmpty();
  }

  @Test
  void aBuyerSeesAnAttendeesCompletionAndCertificateButNotTheirEnrollment() {
    given(paid(), certified("ann"));

    assertThat(Json.readObject(student("bea").get(path("bea")).text("attendees.0")))
        .isEqualTo(
            json(
                "enrollment_id",
                id("ann"),
                "name",
                "ann Roe",
                "email",
                "ann@example.com",
                "status",
                "confirmed",
                "completed",
                true,
                "certificate_url",
                "https://api.test/certificates/" + certificate().number()));
    student("bea").get(path("ann")).expect(404);
  }

  @Test
  void theCertificateOfSomeoneWhoPaidForThemselvesIsNotNoted() {
    given(confirmed("bob"), certified("bob"));

    assertThat(kindsThatHold(certificate().number())).isEmpty();
  }

  @Test
  void anErasedAttendeeLeavesNoNameAndNoLinkWithTheBuyer() {
    given(paid(), certified("ann"), at(STARTS), erase("ann@example.com"));

    assertThat(student("bea").get(path("bea")).text("attendees.0"))
        .doesNotContain("Roe", "@", "https");
    assertThat(kindsThatHold("ann Roe")).isEmpty();
  }

  @Test
  void aBuyerPagesThroughTheirOwnOrdersAndNotTheirMailboxs() {
    String first = id("bea");
    given(orderBy("cy", 1), orderBy("bea+2", 1), order(1));

    Answer page = student("bea").get("/me/orders?limit=1");

    assertThat(ids(page)).containsExactly(first);
    assertThat(ids(student("bea").get("/me/orders?cursor=" + page.text("next_cursor"))))
        .containsExactly(id("bea"));
  }

  @Test
  void staffListAllOrdersOrThoseOfACohortOrAStatus() {
    given(
        paid(),
        orderBy("cy", 1),
        cohort("d", 5),
        named("di", student("di").post("/cohorts/d/orders", seats(1))));

    assertThat(ids(staff().get("/orders"))).containsExactly(id("bea"), id("cy"), id("di"));
    assertThat(ids(staff().get("/orders?cohort_id=c&status=pending_payment")))
        .containsExactly(id("cy"));
    assertThat(readsOf(() -> staff().get("/orders")))
        .as("the list, the orders, and all they name")
        .isEqualTo(3);
    student("bea").get("/orders").expect(403);
  }

  @Test
  void anOrdersIdIsNoEnrollmentsAndTheOtherWayRound() {
    staff().get("/enrollments/" + id("bea")).expect(404);
    staff().get("/orders/" + id("ann")).expect(404);
  }

  @Test
  void aCorrectedAddressTakesTheOrderWithIt() {
    Supplier<Answer> correct =
        () -> staff().patch(path("bea") + "/buyer", json("email", "cy@example.com"));
    given(orderByStaff(1)).when(correct).then(CORRECTED);
    given().when(correct).then();

    assertThat(ids(student("cy").get("/me/orders"))).containsExactly(id("bea"));
    assertThat(ids(student("bea").get("/me/orders"))).doesNotContain(id("bea"));
    student("bea").get(path("bea")).expect(404);
  }

  @Test
  void aBuyerCorrectsThemselvesAsAStudentDoes() {
    Outcome corrected =
        given()
            .when(() -> student("bea", "new@example.com").put("/me", json("name", "Bea New")))
            .then(CORRECTED);

    assertThat(corrected.data(CORRECTED).buyer())
        .isEqualTo(new Student("bea", "Bea New", new EmailAddress("new@example.com"), "en"));
  }

  @Test
  void aBuyerIsNotErasedWhileTheOrderIsToBePaidFor() {
    given(at(STARTS)).when(() -> erase("bea@example.com")).thenRefused("student_has_seat");
    given(credit(STARTS.plusSeconds(1)))
        .when(() -> erase("bea@example.com"))
        .thenRefused("money_owed");
  }

  @Test
  void erasingABuyerDropsTheirNameAndBillingAndLeavesTheAttendees() {
    Outcome erased = given(paid(), at(STARTS)).when(() -> erase("bea@example.com")).then(ERASED);

    assertThat(erased.data(ERASED).buyer()).isNull();
    assertThat(
            Stream.of("bea@", "Student bea", "PO-1").flatMap(text -> kindsThatHold(text).stream()))
        .isEmpty();
    assertThat(shown("bea", "billing")).isEqualTo("null");
    assertThat(statuses("ann")).containsExactly("confirmed");
    assertThat(attendeeBy(staff(), "bob").text("student.locale")).isEqualTo("en");
  }
}
