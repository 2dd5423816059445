package dev.matricula.local.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.browser.Connection;
import dev.matricula.local.sandbox.Bank;
import dev.matricula.local.stories.Demo;
import dev.matricula.local.web.School;
import dev.matricula.payments.domain.Refund;
import dev.matricula.shared.kernel.Money;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

/**
 * A bad connection or a slip of the hand moves no money, and does nothing that cannot be undone.
 */
class ConsoleMishapsIT extends AtTheConsole {
  private static final String COHORT = "mishaps";
  private static final String UNKNOWN = "It is unknown whether this was done";

  private Connection connection;

  @BeforeAll
  static void openACohort() {
    SCHOOL.createCohort(COHORT, 30, Map.of("title", "Risk Theory"));
  }

  @BeforeEach
  void watchTheConnection() {
    connection = new Connection(visitor.driver());
  }

  @Test
  void aRefundWhoseReplyIsLostIsResolvedBeforeAnotherEvenAfterAReload() throws IOException {
    String enrollment = openAdmitted("lost-reply");
    connection.losesTheNextReply();
    refund("40");
    visitor.seesInDialog(UNKNOWN, "Student lost-reply", "RUB 40.00");
    visitor.press("Back");
    visitor.driver().navigate().refresh();
    visitor.sees(UNKNOWN, "Refunded RUB 40.00");
    visitor.looksAt("unknown-outcome");

    visitor.press("Refund");
    sendAgain();
    assertRefunds(enrollment, "4000");
    refund("40");
    visitor.sees("Refunded RUB 80.00");
  }

  @Test
  void aRefundThatNeverArrivedIsMadeWhenItIsSentAgainFromAnotherTab() {
    String enrollment = openAdmitted("lost-request");
    connection.losesTheNextRequest();
    refund("40");
    visitor.seesInDialog(UNKNOWN);
    assertRefunds(enrollment);

    visitor.driver().switchTo().newWindow(WindowType.TAB);
    signInAsStaff("#/students");
    visitor.press("Resolve");
    sendAgain();
    assertRefunds(enrollment, "4000");
  }

  @ParameterizedTest
  @ValueSource(ints = {429, 503})
  void aServersErrorDoesNotTellTheOutcome(int status) {
    String enrollment = openAdmitted("error-" + status);
    connection.replacesTheNextReplyWith(504);
    refund("40");
    visitor.seesInDialog(UNKNOWN);
    connection.turnsTheNextRequestAwayWith(status);
    visitor.press("Send it again");
    visitor.seesInDialog("still unknown");
    sendAgain();
    assertRefunds(enrollment, "4000");
  }

  @Test
  void aChangeThatTheServerKeepsFailingCanBeGivenUp() {
    String enrollment = openAdmitted("given-up");
    connection.turnsTheNextRequestAwayWith(500);
    refund("40");
    visitor.seesInDialog(UNKNOWN);
    assertThat(visitor.text()).doesNotContain("Stop trying");
    connection.turnsTheNextRequestAwayWith(500);
    visitor.press("Send it again");
    visitor.press("Stop trying");
    visitor.press("I have checked");
    visitor.seesNo(UNKNOWN);
    refund("50");
    visitor.seesNoDialog();
    assertRefunds(enrollment, "5000");
  }

  @Test
  void aChangeIsNotSentAgainOnceTheApiMayHaveForgottenItsKey() {
    openAdmitted("week-old");
    connection.losesTheNextReply();
    refund("40");
    visitor.seesInDialog(UNKNOWN);
    visitor.press("Back");
    visitor.driver().executeScript("const now = Date.now; Date.now = () => now() + 7 * 86400000");
    visitor.press("Resolve");
    visitor.seesInDialog("I have checked");
    assertThat(visitor.text()).doesNotContain("Send it again");
  }

  @Test
  void anImportAndANewCohortSurviveALostRequest() throws IOException {
    signInAsStaff("");
    describeACohort("Lost and Found", "lost-and-found", "10", "EUR");
    connection.losesTheNextRequest();
    visitor.press("Create");
    visitor.seesInDialog(UNKNOWN, "Lost and Found");
    sendAgain();

    visitor.press("Import roster");
    visitor
        .input("CSV")
        .sendKeys(
            Files.writeString(
                    folder.resolve("roster.csv"),
                    "email,name,paid\nlost@example.com,Тарас Мельник,yes\n")
                .toString());
    connection.losesTheNextRequest();
    visitor.press("Import");
    visitor.seesInDialog(UNKNOWN, "Lost and Found");
    visitor.driver().navigate().refresh();
    visitor.press("Resolve");
    sendAgain();
    visitor.sees("Тарас Мельник");
  }

  @Test
  void staffNeitherGraduateNorCancelByAccident() {
    openAdmitted("slip-staff");
    survivesMishaps("", "Graduate", "Graduate", "Student slip-staff");
    visitor.sees("Certificate Valid");
    survivesMishaps("", "Cancel", "Cancel the enrollment", "Student slip-staff");
    visitor.sees("Cancelled by staff");
  }

  @Test
  void aStudentDoesNotCancelByAccident() {
    String address = School.addressOf("slip-student"); // the sandbox's sign-in makes it the subject
    String enrollment =
        School.enroll(
            SCHOOL.anyone().bearing(SCHOOL.token(Map.of("sub", address, "email", address))),
            COHORT);
    SCHOOL.pay(enrollment, School.PRICE, true);
    signIn("#/mine", "Ann Lee", address, false);
    visitor.sees("Confirmed", "Classroom");
    survivesMishaps("", "Cancel", "Cancel my enrollment", "Risk Theory");
    visitor.sees("Cancelled by student");
  }

  @Test
  void aFailedRefundIsNeitherRetriedNorSettledByAccident() {
    String enrollment = openAdmitted("slip-refund");
    Bank bank = SharedStack.STACK.sandbox().gateway().bank();
    bank.startRefundsAs(Refund.Status.FAILED);
    try {
      VISIT.refund(enrollment, School.PRICE);
      survivesMishaps("", "Retry", "Retry", "Student slip-refund", "RUB 30,000.00");
      VISIT.until(enrollment + "/invoice", "refunds.0.status", "failed");
    } finally {
      bank.startRefundsAs(Refund.Status.SUCCEEDED);
    }
    visitor.driver().navigate().refresh();
    survivesMishaps("", "Settle", "Mark as sent", "Student slip-refund", "RUB 30,000.00");
    visitor.sees("Refunded RUB 30,000.00");
  }

  @Test
  void aDeadLetterIsNotDiscardedByAccident() {
    String letter = School.idOf(VISIT.deadLetter("slip-letter"));
    signInAsStaff("#/health");
    survivesMishaps("slip-letter", "Discard", "Discard", "outbox.measured");
    assertThat(STAFF.get("/ops/dead-letters").expect(200).each("items", "id"))
        .doesNotContain(letter);
  }

  @Test
  void anAmountIsShownAsItWillBeSentAndAnAmbiguousOneIsRefused() {
    signInAsStaff("");
    describeACohort("Dinars", "dinars", "1,000", "KWD");
    visitor.press("Create");
    visitor.seesInDialog("1,000 can be read in two ways");
    visitor.type("Price", "1000");
    visitor.seesInDialog("sent as KWD 1,000.000");
    visitor.press("Create");
    VISIT.until("/cohorts/dinars", "price.amount", "1000000");

    String enrollment = VISIT.invoiced("dinars", "dinars");
    SCHOOL.pay(enrollment, new Money(1_000_000, "KWD"), true);
    visitor.press("Student dinars");
    refund("1,000");
    visitor.seesInDialog("1,000 can be read in two ways");
    visitor.type("Amount", "12,5");
    visitor.seesInDialog("sent as KWD 12.500");
    visitor.type("Amount", "12.345");
    visitor.seesInDialog("sent as KWD 12.345");
    visitor.pressEnter();
    visitor.seesNoDialog();
    assertRefunds(enrollment, "12345");
  }

  @Test
  void aStudentIsNotEnrolledAtAPriceThatTheyWereNotShown() {
    SCHOOL.createCohort("dearer", 1, Map.of("title", "Inflation"));
    signIn("", "Ann Lee", School.addressOf("dearer"), false);
    visitor.press("Inflation", "Enroll");
    visitor.seesInDialog("Your price: RUB 30,000.00");
    STAFF
        .put(
            "/cohorts/dearer",
            SCHOOL.terms(
                1, Map.of("title", "Inflation", "price", School.PRICE.withAmount(3_500_000))))
        .expect(200);
    visitor.press("Enroll");
    visitor.seesInDialog("Your price is now RUB 35,000.00");
    assertThat(STAFF.get("/cohorts/dearer/enrollments").each("items", "status")).isEmpty();
    visitor.press("Enroll");
    visitor.sees("Pending payment Price RUB 35,000.00");
  }

  @Test
  void aDialogClosesWithItsPage() {
    VISIT.admitted("gone-back", COHORT);
    signInAsStaff("");
    visitor.press("Risk Theory", "Manage");
    visitor.press("Student gone-back");
    visitor.press("Refund");
    visitor.input("Amount");
    visitor.driver().navigate().back();
    visitor.seesNoDialog();
    visitor.press("Import roster");
    visitor.seesInDialog("Risk Theory");
    visitor.driver().navigate().forward();
    visitor.seesNoDialog();
    visitor.press("Refund");
    visitor.seesInDialog("Student gone-back");
  }

  @Test
  void signingOutSignsOutEveryTabAndTellsTheIssuer() {
    String enrollment = VISIT.admitted("signed-out", COHORT);
    String refunding = signInInNewTab("#" + enrollment);
    visitor.press("Refund");
    visitor.type("Amount", "40");
    String elsewhere = signInInNewTab("#" + enrollment);
    visitor.driver().get(CONSOLE + "/icon.svg");
    signInInNewTab("");
    visitor.press("Sign out");

    visitor.driver().switchTo().window(refunding);
    visitor.sees("Sign in to see this page");
    visitor.seesNoDialog();
    Demo.await(
        () -> SCHOOL.sandbox().get("/sign-outs").body(),
        subjects -> subjects.contains("leaver@school.example"));

    // A tab that was away hears nothing, and a later sign-in must not bring its token back.
    signInAsStaff("#/health");
    visitor.driver().switchTo().window(elsewhere).navigate().back();
    visitor.sees("Sign in to see this page");
  }

  /** Enter twice and a double tap send nothing. A tap that is meant does, and its reply is lost. */
  private void survivesMishaps(String place, String label, String confirmation, String... subject) {
    int sent = connection.changesSent();
    visitor.press(place, label);
    visitor.pressEnter();
    assertThat(connection.changesSent()).as("changes after Enter twice").isEqualTo(sent);
    visitor.press("Back");
    visitor.seesNoDialog();
    visitor.tapTwice(place, label, confirmation);
    assertThat(connection.changesSent()).as("changes after a double tap").isEqualTo(sent);

    visitor.seesInDialog(subject);
    connection.losesTheNextReply();
    visitor.tap(confirmation);
    visitor.seesInDialog(UNKNOWN);
    sendAgain();
  }

  private void sendAgain() {
    visitor.press("Send it again");
    visitor.seesNoDialog();
    visitor.seesNo(UNKNOWN);
  }

  private String openAdmitted(String student) {
    String enrollment = VISIT.admitted(student, COHORT);
    signInAsStaff("#" + enrollment);
    return enrollment;
  }

  private String signInInNewTab(String page) {
    visitor.driver().switchTo().newWindow(WindowType.TAB);
    signIn(page, "Lev Leaver", "leaver@school.example", true);
    return visitor.driver().getWindowHandle();
  }

  private void refund(String amount) {
    visitor.press("Refund");
    visitor.type("Reason", "Goodwill");
    visitor.type("Amount", amount, Keys.ENTER);
  }

  private static void assertRefunds(String enrollment, String... minorUnits) {
    assertThat(STAFF.get(enrollment + "/invoice").each("refunds", "amount.amount"))
        .containsExactly(minorUnits);
  }
}
