package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.example.ExampleLms;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.shared.http.Reply;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ErasureTest extends InMemory {
  private Response erase(String address) {
    return staff.post("/students/erase", Map.of("email", address));
  }

  @Test
  void allThatIsTheirsGoesWhicheverAddressTheyUsed() {
    List<String> certificates = new ArrayList<>();
    for (String address : List.of("old@example.com", "new@example.com")) {
      String cohort = address.substring(0, 3);
      school.createCohort(cohort, 1, Map.of("price", rub(0)));
      Client ann = signedIn(Map.of("sub", "ann", "email", address, "name", "Ann Lee"));
      String enrollment = School.enroll(ann, cohort);
      staff.post(enrollment + "/completion");
      certificates.add(staff.get(enrollment + "/certificate").text("verify_url"));
    }
    world.pass(Duration.ofDays(31));

    assertThat(erase("new@example.com").number("enrollments")).isEqualTo(2);

    assertThat(certificates.stream().map(url -> school.anyone().get(url).text("status")))
        .containsOnly("erased");
    assertThat(kindsThatHold("Ann Lee")).isEmpty();
  }

  @Test
  void ofTwoPeopleWhoHaveUsedOneAddressOnlyTheOneWhoIsNamedGoes() {
    for (String each : List.of("ana info", "ana own", "ben info")) {
      String[] who = each.split(" ", -1);
      school.createCohort(who[0] + who[1], 1, Map.of("price", rub(0)));
      School.enroll(
          signedIn(
              Map.of("sub", who[0], "email", who[1] + "@example.com", "name", who[0] + " Lee")),
          who[0] + who[1]);
    }
    world.pass(Duration.ofDays(31));

    assertThat(erase("info@example.com").text("code")).isEqualTo("several_students");
    staff
        .post("/students/erase", Map.of("email", "info@example.com", "student_id", "ben"))
        .expect(202);

    assertThat(kindsThatHold("ben Lee")).isEmpty();
    assertThat(kindsThatHold("ana Lee")).filteredOn("enrollment"::equals).hasSize(2);
  }

  @Test
  void accessClosesAndTheLmsIsToldWhomToTakeOut() {
    ExampleLms lms = connectLms("");
    String ann = confirmed("ann");
    world.pass(Duration.ofDays(31));
    world.hosts().put("lms.test", call -> Reply.empty(503));

    erase("ann@example.com").expect(202);
    world.pass(Duration.ofDays(3));
    world.hosts().put("lms.test", lms);
    staff.post("/ops/dead-letters/redrive");

    assertThat(staff.get(ann + "/access").text("status")).isEqualTo("closed");
    assertThat(lms.members("CS-101")).isEmpty();
    assertThat(kindsThatHold("ann@")).isEmpty();
    assertThat(breaches()).isEmpty();
  }

  @Test
  void nobodyIsErasedWhileMoneyIsOwedToThem() {
    String ann = enroll("ann");
    transfer(ann, "t", PRICE);
    unheard(() -> staff.post(ann + "/cancel"));
    assertThat(erase("ann@example.com").expect(409).text("code")).isEqualTo("money_owed");
    passAndSweep(Duration.ofMinutes(1));
    erase("ann@example.com").expect(409);

    staff.post("/refunds/" + invoice(ann).text("refunds.0.refund_id") + "/settle");
    erase("ann@example.com").expect(202);
  }

  @Test
  void whatStaffTypedAboutARefundGoes() {
    String ann = confirmed("ann");
    refund(ann, "k", rub(1));
    staff.post(ann + "/cancel");
    erase("ann@example.com").expect(202);
    assertThat(kindsThatHold("goodwill")).isEmpty();
  }
}
