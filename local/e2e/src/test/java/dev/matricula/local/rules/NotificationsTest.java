package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.example.ExampleLms;
import dev.matricula.local.world.Fault;
import dev.matricula.local.world.FaultPolicy;
import dev.matricula.notifications.mail.Letter;
import dev.matricula.notifications.mail.Mailer;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.outbox.Event;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotificationsTest extends InMemory {

  private String enrollAs(String id, String name, String locale) {
    return "/enrollments/"
        + school
            .student(id)
            .post(
                "/cohorts/c/enrollments", Map.of("student", Map.of("name", name, "locale", locale)))
            .text("enrollment_id");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      en | Hello, Ann | 30,000.00 | 3 January 2030, 03:00 (Europe/Moscow, UTC+03:00)
      de-DE | Hello, Ann | 30,000.00 | 3 January 2030, 03:00 (Europe/Moscow, UTC+03:00)
      ru-RU | Здравствуйте, Ann | 30 000,00 ₽ | 3 января 2030 г., 03:00 (Europe/Moscow, UTC+03:00)
      uk | Вітаємо, Ann | 30 000,00 RUB | 3 січня 2030 р., 03:00 (Europe/Moscow, UTC+03:00)
      """)
  void aMailSpeaksTheStudentsLanguageAndGivesTheDeadlineWithItsZone(
      String locale, String greeting, String price, String deadline) {
    school.createCohort("c", 1, Map.of());
    String payUrl = invoice(enrollAs("ann", "Ann", locale)).text("pay_url");
    for (String body : List.of(world.mail().get(0).text(), world.mail().get(0).html())) {
      assertThat(body.replaceAll("\\h", " "))
          .contains(greeting, price, deadline, payUrl, "Example School");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "ru", "uk"})
  void everyLetterCanBeWrittenInEveryLanguageAndUsersTextStaysText(String locale) {
    String nasty = "<b>O'Neil & \"Sons\"</b>\r\nBcc: x@example";
    school.createCohort("c", 1, Map.of("title", nasty));
    school.createCohort("d", 1, Map.of());
    String ann = enrollAs("ann", nasty, locale);
    String bob = enrollAs("bob", nasty, locale);
    staff.post(ann + "/extend", Map.of("pay_by", world.now().plus(Duration.ofDays(3))));
    world.pass(Duration.ofDays(4));
    transfer(bob, "typo", PRICE);
    staff.post(bob + "/payments/typo/void", Map.of("reason", "typo"));
    school.pay(bob, PRICE, true);
    staff.patch("/cohorts/c", Map.of("classroom_url", "https://lms.example/new"));
    staff.post(bob + "/completion");
    staff.post(bob + "/transfer", Map.of("cohort_id", "d"));
    staff.post(bob + "/cancel");
    String nameless = enrollAs("cy", "cy@example.com", locale);
    school.pay(nameless, PRICE, true);
    staff.post(nameless + "/completion");
    assertThat(world.mail().stream().map(Mailer.Mail::subject).distinct())
        .hasSize(Letter.Topic.values().length);
    assertThat(world.mail())
        .allSatisfy(
            mail -> {
              assertThat(mail.subject()).doesNotContain("\n", "\r");
              assertThat(mail.text()).contains("<b>O'Neil & \"Sons\"</b> Bcc");
              assertThat(mail.html()).contains("&lt;b&gt;O&#39;Neil &amp;").doesNotContain("<b>");
            });
  }

  @Test
  void aReminderThatIsHandledAfterConfirmationIsNotSent() {
    school.createCohort("c", 1, Map.of("payment_window", "PT60S"));
    String ann = enroll("ann");
    world.setFaultPolicy(fault -> fault == Fault.STREAM_RECORD_LOST);
    world.pass(Duration.ofSeconds(35));
    world.setFaultPolicy(FaultPolicy.NONE);
    school.pay(ann, PRICE, true);
    passAndSweep(Duration.ofMinutes(1));
    assertThat(timeline(ann)).contains("enrollment.reminded");
    assertThat(school.mail("ann").each("items", "subject"))
        .containsExactly(
            "Your seat in Distributed Systems is held",
            "Your seat in Distributed Systems is confirmed");
  }

  @Test
  void nobodyIsCongratulatedOnACertificateThatIsRevokedAlready() {
    String ann = confirmed("ann");
    world.setFaultPolicy(
        fault ->
            fault == Fault.STREAM_RECORD_LOST
                && !world.tables().items("CertificationTable").isEmpty());
    staff.post(ann + "/completion");
    world.setFaultPolicy(FaultPolicy.NONE);
    staff
        .post(
            staff.get(ann + "/certificate").text("verify_url") + "/revoke",
            Map.of("reason", "a mistake"))
        .expect(200);
    passAndSweep(Duration.ofMinutes(1));
    assertThat(timeline(ann)).contains("certificate.issued");
    assertThat(school.subjects("ann", "certificate")).isEmpty();
  }

  @Test
  void anLmsFollowsAccessAndReportsCompletion() {
    ExampleLms lms = connectLms("");
    String ann = confirmed("ann");
    staff.post(confirmed("bob") + "/cancel");
    assertThat(lms.members("CS-101")).containsExactly("ann@example.com");
    lms.graduate(
            school.anyone().bearing(school.token(Map.of("sub", "lms", "roles", List.of("lms")))),
            "c",
            lms.members("CS-101"))
        .expect(200);
    staff.get(ann + "/certificate").expect(200);
  }

  @Test
  void anEndpointThatIsDownForHoursIsRetriedAndHoldsUpNeitherMailNorOtherEndpoints() {
    ExampleLms lms = connectLms(", https://crm.test/in enrollment.confirmed access.opened");
    List<String> atCrm = new ArrayList<>();
    world
        .hosts()
        .put(
            "crm.test",
            call -> Reply.empty(atCrm.add(Json.read(call.body(), Event.class).type()) ? 200 : 500));
    world.hosts().put("lms.test", call -> Reply.empty(503));
    confirmed("ann");
    assertThat(school.subjects("ann", "confirmed")).hasSize(1);
    world.pass(Duration.ofHours(10));
    world.hosts().put("lms.test", lms);
    world.pass(Duration.ofHours(2));
    assertThat(lms.members("CS-101")).containsExactly("ann@example.com");
    assertThat(atCrm).containsExactlyInAnyOrder("enrollment.confirmed", "access.opened");
  }
}
