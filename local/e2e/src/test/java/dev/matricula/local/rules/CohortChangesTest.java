package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.example.ExampleLms;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CohortChangesTest extends InMemory {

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
