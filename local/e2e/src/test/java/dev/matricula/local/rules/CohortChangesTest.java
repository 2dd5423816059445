package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.matricula.local.example.ExampleLms;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CohortChangesTest extends InMemory {
  private static JsonObject retitled(Response cohort) {
    JsonObject body = cohort.at("").getAsJsonObject();
    body.addProperty("title", "New");
    return body;
  }

  @Test
  void aRoundTripChangesOnlyWhatWasEditedWhoeverReadIt() {
    school.createCohort("c", 5, Map.of());
    JsonObject expected = retitled(staff.get("/cohorts/c"));
    assertThat(expected.keySet()).contains("classroom_url");

    for (Client reader : List.of(staff, school.anyone(), school.student("ann"))) {
      assertThat(
              staff
                  .put("/cohorts/c", retitled(reader.get("/cohorts/c")).toString())
                  .expect(200)
                  .at(""))
          .isEqualTo(expected);
    }
    assertThat(school.student("ann").get("/cohorts").body()).doesNotContain("classroom_url");
  }

  @Test
  void twoEditorsCannotOverwriteEachOtherUnseen() {
    school.createCohort("c", 5, Map.of());
    Client editor = staff.with("If-Match", staff.get("/cohorts/c").header("ETag"));
    enroll("ann");

    editor.patch("/cohorts/c", Map.of("title", "First")).expect(200);
    editor.put("/cohorts/c", school.terms(9, Map.of())).expect(412);
    editor.patch("/cohorts/c", Map.of("title", "Second")).expect(412);
    staff.with("If-None-Match", "*").put("/cohorts/c", school.terms(9, Map.of())).expect(412);

    assertThat(staff.get("/cohorts/c").text("title")).isEqualTo("First");
  }

  @Test
  void aPatchMergesAndRefusesWhatItCannotDo() {
    school.createCohort("c", 5, Map.of());
    Response patched =
        staff
            .patch("/cohorts/c", "{\"price\": {\"amount\": 500}, \"classroom_url\": null}")
            .expect(200);

    assertThat(
            Stream.of("price.amount", "price.currency", "classroom_url", "capacity")
                .map(patched::text))
        .containsExactly("500", "RUB", "null", "5");
    assertThat(
            Stream.of(
                    "{\"titel\": \"A\"}",
                    "{\"title\": null}",
                    "{\"cancelled\": true}",
                    "{\"capacity\": 1, \"capacity\": 2}")
                .map(body -> staff.patch("/cohorts/c", body).expect(422).text("field")))
        .containsExactly("titel", "title", "cancelled", "capacity");
  }

  @Test
  void datesThatStoodAtTheStartMoveWithItAndOthersStay() {
    Instant closes = world.now().plusSeconds(600);
    Instant later = world.now().plus(Duration.ofDays(60));
    school.createCohort("c", 5, Map.of("closes_at", closes));
    Response moved = staff.patch("/cohorts/c", Map.of("starts_at", later)).expect(200);
    assertThat(Stream.of("closes_at", "refund_until").map(moved::text).map(Instant::parse))
        .containsExactly(closes, later);
  }

  @Test
  void aNewStartOrLinkIsMailedOnceToEachStudentWhomItConcerns() {
    school.createCohort("c", 2, Map.of());
    staff.post(enroll("gone") + "/cancel");
    confirmed("ann");
    List.of("held", "waits").forEach(this::enroll);
    Map<String, Object> terms =
        school.terms(
            2,
            Map.of(
                "starts_at",
                staff.get("/cohorts/c").text("starts_at"),
                "classroom_url",
                "https://lms.example/new"));

    staff.put("/cohorts/c", terms);
    terms.put("title", "Retitled");
    staff.put("/cohorts/c", terms);
    terms.put("starts_at", "2030-03-01T09:00:00Z");
    staff.put("/cohorts/c", terms);

    assertThat(
            Stream.of("ann", "held", "waits", "gone")
                .map(student -> school.subjects(student, "A change").size()))
        .containsExactly(2, 1, 1, 0);
    assertThat(mail("ann").get(2)).contains("https://lms.example/new");
    assertThat(mail("held").get(1)).contains("1 March 2030, 12:00").doesNotContain("lms.example");
  }

  @Test
  void aNewExternalIdMovesEveryConfirmedStudentInTheLms() {
    ExampleLms lms = connectLms("");
    confirmed("ann");
    staff.put(
        "/cohorts/c",
        school.terms(
            5,
            Map.of(
                "external_id", "CS-102", "starts_at", staff.get("/cohorts/c").text("starts_at"))));

    assertThat(List.of(lms.members("CS-101"), lms.members("CS-102")))
        .containsExactly(List.of(), List.of("ann@example.com"));
    assertThat(mail("ann")).hasSize(2);
  }

  @Test
  void ofTwoIdsThatDifferOnlyInCaseOneIsRefused() {
    assertThat(
            atOnce(
                Stream.of("python-2027", "Python-2027")
                    .<Function<School, Response>>map(
                        id ->
                            inside ->
                                inside.staff().put("/cohorts/" + id, school.terms(1, Map.of())))
                    .toList()))
        .extracting(Response::status)
        .containsExactlyInAnyOrder(201, 409);
  }
}
