package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.web.School;
import dev.matricula.local.world.Wiring;
import dev.matricula.shared.store.Item;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CertificatesTest extends InMemory {
  private String enrollment;

  /** Returns the certificate's public path. */
  private String graduate(String name) {
    staff.put("/cohorts/c", school.terms(5, Map.of("price", rub(0))));
    enrollment =
        School.enroll(
            school
                .anyone()
                .bearing(
                    school.token(Map.of("sub", "ann", "email", "ann@example.com", "name", name))),
            "c");
    staff.post(enrollment + "/completion").expect(200);
    return staff.get(enrollment + "/certificate").text("verify_url");
  }

  @Test
  void completingTwiceAtOnceOrAgainUnderANewNameAndEnrollmentGivesOneCertificate() {
    String first = confirmed("ann");
    atOnce(
        List.of(
            inside -> inside.staff().post(first + "/completion").expect(200),
            inside ->
                inside
                    .staff()
                    .post("/cohorts/c/completions", Map.of("emails", List.of("ann@example.com")))
                    .expect(200)));
    String issued = staff.get(first + "/certificate").expect(200).body();
    staff.post(first + "/cancel");
    graduate("Ann Married");
    assertThat(staff.get(enrollment + "/certificate").body())
        .isEqualTo(issued)
        .contains("Student ann");
    assertThat(school.subjects("ann", "certificate")).hasSize(1);
  }

  @Test
  void oldEventsReplayedLongAfterGiveNoNewDateNumberOrMail() {
    String url = graduate("Ann");
    String before = staff.get(url).body();
    int mailed = world.mail().size();
    world.pass(Duration.ofDays(500));
    Wiring.TEMPLATE
        .tables()
        .forEach(
            table ->
                world
                    .store()
                    .discard(
                        table,
                        world.tables().items(table).stream()
                            .filter(item -> item.expiresAt() != null)
                            .map(Item::key)
                            .toList()));
    List.copyOf(world.messaging().published()).forEach(world.messaging()::publish);
    world.pass(Duration.ofMinutes(1));
    assertThat(staff.get(enrollment + "/certificate").body()).isEqualTo(before);
    assertThat(world.mail()).hasSize(mailed);
    assertThat(world.messaging().isIdle()).isTrue();
  }
}
