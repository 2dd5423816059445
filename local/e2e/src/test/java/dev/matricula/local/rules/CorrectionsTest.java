package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.example.ExampleLms;
import dev.matricula.local.web.School;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CorrectionsTest extends InMemory {
  private List<String> found(String address) {
    return staff.get("/enrollments?email=" + address).each("items", "enrollment_id");
  }

  private String graduate(Map<String, String> student) {
    staff.put("/cohorts/c", school.terms(5, Map.of("price", rub(0))));
    String enrollment =
        "/enrollments/"
            + staff
                .post("/cohorts/c/enrollments", Map.of("student", student))
                .text("enrollment_id");
    staff.post(enrollment + "/completion").expect(200);
    return enrollment;
  }

  @Test
  void mailAccessSearchAndSightFollowAnAddressThatStaffCorrect() {
    ExampleLms lms = connectLms("");
    String ann = enrolledByStaff("nan@example.com", "Nan");

    staff.patch(ann + "/student", Map.of("email", "an@example.com", "name", "Ann Lee")).expect(200);
    assertThat(mail("an")).singleElement().asString().contains("Ann Lee", "/pay/");
    school.pay(ann, PRICE, true);
    staff.patch(ann + "/student", Map.of("email", "ann@example.com")).expect(200);

    assertThat(lms.members("CS-101")).containsExactly("ann@example.com");
    assertThat(List.of(found("ann@example.com"), found("nan@example.com")))
        .containsExactly(List.of(School.idOf(ann)), List.of());
    assertThat(
            staff
                .post(
                    "/cohorts/c/completions",
                    Map.of("emails", List.of("an@example.com", "ann@example.com")))
                .each("items", "result"))
        .containsExactly("rejected", "completed");
    for (String part : List.of("", "/invoice", "/access", "/certificate")) {
      school.student("ann").get(ann + part).expect(200);
      school.student("nan").get(ann + part).expect(404);
    }
    school.student("nan").post("/cohorts/c/enrollments").expect(201);
    school.student("ann").post("/cohorts/c/enrollments").expect(409);
    assertThat(breaches()).isEmpty();
  }

  @Test
  void aWaitingStudentsEnrollmentTakesTheirNewVerifiedAddress() {
    school.createCohort("c", 1, Map.of());
    String bob = enroll("bob");
    String ann = enroll("ann");
    signedIn(Map.of("sub", "ann", "email", "new@example.com", "email_verified", false))
        .put("/me", Map.of())
        .expect(403);

    signedIn(Map.of("sub", "ann", "email", "new@example.com"))
        .put("/me", Map.of("locale", "uk"))
        .expect(200);
    staff.post(bob + "/cancel");

    assertThat(staff.get(ann).text("student.email")).isEqualTo("new@example.com");
    assertThat(school.subjects("new", "заброньовано")).hasSize(1);
    assertThat(mail("ann")).hasSize(1);
  }

  @Test
  void aCertificateWaitsForANameAndBothTheStudentAndStaffAreAsked() {
    String ann = graduate(Map.of("email", "ann@example.com", "name", "ann@example.com"));
    String bob = graduate(Map.of("email", "bob@example.com"));
    assertThat(staff.get(ann + "/certificate").expect(404).text("code")).isEqualTo("name_needed");
    assertThat(health().each("names_needed", "enrollment_id"))
        .containsExactlyInAnyOrder(School.idOf(ann), School.idOf(bob));
    assertThat(school.subjects("ann", "your name")).hasSize(1);

    school.student("ann").put("/me", Map.of("name", "Ann Lee")).expect(200);
    staff.patch(bob + "/student", Map.of("name", "Bob Roe")).expect(200);
    school.student("ann").put("/me", Map.of("name", "Someone Else")).expect(200);

    assertThat(Stream.of(ann, bob).map(each -> staff.get(each + "/certificate").text("name")))
        .containsExactly("Ann Lee", "Bob Roe");
    assertThat(school.subjects("ann", "Your certificate")).hasSize(1);
    assertThat(health().text("status")).isEqualTo("ok");
    assertThat(breaches()).isEmpty();
  }

  @Test
  void whoeverOwnsAMistypedAddressGetsACertificateOfTheirOwn() {
    school.createCohort("c", 2, Map.of("price", rub(0)));
    String rob = enrolledByStaff("bob@example.com", "Rob Roy");
    staff.post(rob + "/completion").expect(200);
    staff.patch(rob + "/student", Map.of("email", "rob@example.com")).expect(200);

    String bob = enroll("bob");
    staff.post(bob + "/completion").expect(200);

    assertThat(staff.get(bob + "/certificate").text("name")).isEqualTo("Student bob");
    assertThat(breaches()).isEmpty();
  }

  private String enrolledByStaff(String email, String name) {
    return "/enrollments/"
        + staff
            .post("/cohorts/c/enrollments", Map.of("student", Map.of("email", email, "name", name)))
            .text("enrollment_id");
  }
}
