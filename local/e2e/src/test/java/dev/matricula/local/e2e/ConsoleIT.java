package dev.matricula.local.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.stories.Demo;
import dev.matricula.local.web.School;
import dev.matricula.shared.kernel.Money;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The console in Chromium, by keyboard alone. Screenshots go to local/e2e/target/screenshots. */
class ConsoleIT extends AtTheConsole {
  @Test
  void aStudentGoesFromSignInToCertificateAndLeavesAnotherCohort() throws IOException {
    // The earliest cohorts are listed first.
    Instant soon = Instant.now().plus(Duration.ofDays(2));
    SCHOOL.createCohort("web-type", 12, Map.of("title", "Type Theory", "starts_at", soon));
    SCHOOL.createCohort(
        "web-full",
        0,
        Map.of("title", "<b>Markup</b> & Co", "starts_at", soon, "price", new Money(1500, "IQD")));
    VISIT.until("/cohorts/web-type/seats", "free", "12");
    signIn("", "Zoë Ångström", "zoe@example.com", false);
    visitor.sees("12 of 12 seats free", "<b>Markup</b> & Co", "IQD 1.500");
    visitor.looksAt("catalog");

    visitor.press("Type Theory", "Enroll");
    visitor.sees("Your price: RUB 30,000.00");
    visitor.type("Promo code", "nosuch", Keys.ENTER);
    visitor.sees("There is no such promo code");
    visitor.looksAt("enroll");
    visitor.type("Promo code", Keys.ENTER);
    visitor.sees("Pending payment");
    visitor.inNewTab(
        "Pay",
        () -> {
          visitor.press("Pay RUB\u00A030,000.00 through gateway");
          visitor.press("Pay RUB\u00A030,000.00");
          visitor.sees("Paid. Thank you!");
        });
    visitor.sees("Confirmed", "Classroom");
    STAFF
        .post("/cohorts/web-type/completions", Map.of("emails", List.of("zoe@example.com")))
        .expect(200);
    visitor.inNewTab("Certificate", () -> visitor.sees("Zoë Ångström", "Type Theory"));

    visitor.press("Cohorts");
    visitor.press("<b>Markup</b> & Co", "Enroll");
    visitor.sees("Your price: IQD 1.500");
    visitor.press("Enroll");
    visitor.sees("Waitlisted Place in line 1", "PDF");
    visitor.looksAt("my-courses");
    visitor.press("<b>Markup</b> & Co", "Cancel");
    visitor.press("Cancel my enrollment");
    visitor.sees("Cancelled by student");
    visitor.driver().get(CONSOLE + "#/health");
    visitor.sees("This page is for staff");
  }

  @Test
  void aStudentAppliesWithAnswersAndAPlanAndStaffApprove() throws IOException {
    SCHOOL.createCohort(
        "web-apply",
        2,
        Map.of(
            "title",
            "Proof Craft",
            "admission",
            "approval",
            "terms_url",
            "https://school.example/terms",
            "plans",
            List.of(Map.of("id", "monthly", "parts", 3, "interval", "P30D")),
            "questions",
            List.of(
                Map.of("id", "why", "label", "Why this course", "required", true),
                Map.of("id", "laptop", "label", "Own laptop", "kind", "yes_no"))));
    signIn("", "Abe Lund", "abe@example.com", false);
    visitor.press("Proof Craft", "Enroll");
    visitor.sees("Your price: RUB 30,000.00");
    visitor.type("Why this course", "To prove things");
    visitor.input("Own laptop").sendKeys("Yes");
    visitor.input("Pay").sendKeys("In 3");
    visitor.input("I accept the terms").sendKeys(Keys.SPACE);
    visitor.press("Apply");
    visitor.seesInDialog("as RUB 10,000.00 + RUB 10,000.00 + RUB 10,000.00");
    visitor.looksAt("apply");
    visitor.press("Apply");
    visitor.sees("Applied");

    String id = STAFF.get("/cohorts/web-apply/enrollments").text("items.0.enrollment_id");
    visitor.press("Sign out");
    signInAsStaff("");
    visitor.driver().get(CONSOLE + "#/enrollments/" + id);
    visitor.sees("why To prove things laptop Yes");
    visitor.press("Approve");
    visitor.press("Approve");
    visitor.sees("Pending payment");
    VISIT.until("/enrollments/" + id + "/invoice", "instalments.2.amount.amount", "1000000");
  }

  @Test
  void aStudentSeesWhatIsLeftToPayAndWhatIsComingBack() {
    SCHOOL.createCohort("web-parts", 2, Map.of("title", "Partial Orders"));
    String enrollment =
        "/enrollments/"
            + STAFF
                .post(
                    "/cohorts/web-parts/enrollments",
                    Map.of("student", Map.of("email", "pia@example.com")))
                .expect(201)
                .text("enrollment_id");
    VISIT.until(enrollment + "/invoice", "status", "open");
    STAFF
        .post(
            enrollment + "/payments",
            Map.of("reference", "pia-1", "amount", School.PRICE.withAmount(1_000_000)))
        .expect(201);
    signIn("", "Pia Part", "pia@example.com", false);
    visitor.press("My courses");
    visitor.sees("Left to pay RUB 20,000.00");

    visitor.press("Partial Orders", "Cancel");
    visitor.press("Cancel my enrollment");
    visitor.sees("Coming back RUB 10,000.00");
    visitor.seesNo("Left to pay");
  }

  @Test
  void staffCreateACohortImportARosterRefundAndGraduate() throws IOException {
    signInAsStaff("");
    describeACohort("Compilers in Practice", "compilers", "30000", "rub");
    visitor.press("Create");
    visitor.sees("Nobody has enrolled yet.");
    String payer =
        School.enroll(
            SCHOOL
                .anyone()
                .bearing(
                    SCHOOL.token(
                        Map.of(
                            "sub", "marta", "email", "marta@example.com", "name", "Marta Novak"))),
            "compilers");
    SCHOOL.pay(payer, School.PRICE, true);

    visitor.press("Import roster");
    visitor
        .input("CSV")
        .sendKeys(
            Files.writeString(
                    folder.resolve("import.csv"),
                    """
        email,name,paid
        ines@example.com,Inês Carvalho,yes
        taras@example.com,Тарас Мельник,yes
        priya@example.com,Priya Nair,yes
        noah@example.com,Noah Berg,no
        kenji@example.com,Kenji Sato,no
        nobody,No Address,no
        """)
                .toString());
    visitor.press("Import");
    visitor.sees(
        "5 enrolled, 0 skipped, 1 rejected",
        "must be one e-mail address",
        "Columns: email as email, name as name, paid as paid.",
        "Paid outside Received RUB 90,000.00",
        "Confirmed 4 Held 2 Free 2");
    visitor.press("Export CSV");
    Path export = Demo.await(() -> folder.resolve("compilers-roster.csv"), Files::exists);
    assertThat(export).content(UTF_8).hasLineCount(7).contains("Тарас Мельник");
    visitor.looksAt("import");

    visitor.press("Marta Novak");
    visitor.press("Refund");
    visitor.type("Reason", "A missed lecture");
    visitor.type("Amount", "1500.505", Keys.ENTER);
    visitor.sees("at most 2 decimals");
    visitor.type("Amount", "1500.5", Keys.ENTER);
    visitor.sees("Refunded RUB 1,500.50", "Payment refunded");
    assertThat(SCHOOL.refunds(payer).each("items", "amount")).containsExactly("1500.50");
    visitor.press("Graduate");
    visitor.press("Graduate");
    visitor.sees("Certificate issued", "Certificate Valid");
    visitor.looksAt("enrollment");

    visitor.press("Students");
    visitor.type("E-mail", "marta@example.com", Keys.ENTER);
    visitor.press("Marta Novak");
    visitor.press("compilers");
    visitor.sees("Certified 1", "Kept RUB 28,499.50", "Kenji Sato");
    visitor.looksAt("cohort");
  }

  @Test
  void staffFollowALinkToHealthAndRedrive() throws IOException {
    String letter = School.idOf(VISIT.deadLetter("web-dead"));
    signInAsStaff("#/health");
    visitor.sees("Attention", "in reporting", "outbox.measured");
    visitor.looksAt("health");
    visitor.press("web-dead", "Redrive");
    visitor.sees("1 sent back.");
    assertThat(STAFF.get("/ops/dead-letters").expect(200).each("items", "id"))
        .doesNotContain(letter);
  }

  @Test
  void staffSettleACancelledTransferAndRefundUnmatchedMoney() {
    SCHOOL.createCohort("web-bank", 1, Map.of());
    String banked = VISIT.invoiced("web-banks", "web-bank");
    STAFF
        .post(banked + "/payments", Map.of("reference", "web-1", "amount", School.PRICE))
        .expect(201);
    SCHOOL.pay("web-stray", new Money(777, "JPY"), true);
    signInAsStaff("#" + banked);
    visitor.sees("Status Confirmed");
    visitor.press("Cancel");
    visitor.press("Cancel the enrollment");
    visitor.press("Settle");
    visitor.press("Mark as sent");
    visitor.sees("Cancelled by staff", "Refunded RUB 30,000.00");

    visitor.press("Health");
    visitor.press("¥777");
    visitor.press("Refund");
    visitor.type("Amount", "777");
    visitor.type("Reason", "Not ours", Keys.ENTER);
    visitor.sees("Unknown enrollment", "Refunded ¥777");
  }

  @Test
  void anExpiredTokenSignsOut() {
    signIn("#/mine", "Ann Lee", "web-ann@example.com", false);
    visitor
        .driver()
        .executeScript(
            "sessionStorage.setItem('token', arguments[0])",
            SCHOOL.token(Map.of("sub", "web-ann", "expires_in", -60)));
    visitor.sees("Sign in to see this page");
  }

  @Test
  void aSignInThatStartedElsewhereIsRefused() {
    visitor.driver().get(CONSOLE + "?code=theirs&state=theirs");
    visitor.sees("This sign-in did not start in this tab");
    assertThat(visitor.text()).doesNotContain("Sign out");
  }
}
