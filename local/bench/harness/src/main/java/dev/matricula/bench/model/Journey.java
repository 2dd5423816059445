package dev.matricula.bench.model;

import dev.matricula.local.web.Client;
import java.util.List;
import java.util.Map;

/** One student's way from sign-up to certificate, by the routes that a browser would use. */
public record Journey(Campus campus, String student) {
  /** Returns the enrollment's path. */
  public String enroll() {
    return "/enrollments/"
        + campus.ask(() -> campus.enroll(student, Map.of())).expect(201).text("enrollment_id");
  }

  public void pay(String enrollment, String provider) {
    Client browser = campus.school().anyone();
    campus.play(
        () -> {
          self().get(enrollment).expect(200);
          String link = self().get(enrollment + "/invoice").expect(200).text("pay_url");
          browser.get(link).expect(200);
          browser
              .post(browser.post(link + "?provider=" + provider).expect(303).header("Location"))
              .expect(303);
        });
  }

  /** Goes the whole way, and returns the paths of the enrollment and of its certificate. */
  public List<String> graduate() {
    String enrollment = enroll();
    pay(enrollment, "gateway");
    campus.play(
        () -> {
          self().get(enrollment + "/access").expect(200);
          campus.school().staff().post(enrollment + "/completion").expect(200);
        });
    return campus.ask(
        () -> {
          String certificate =
              "/certificates/" + self().get(enrollment + "/certificate").expect(200).text("number");
          campus.school().anyone().with("Accept", "text/html").get(certificate).expect(200);
          campus.school().anyone().get(certificate + "/pdf").expect(200);
          return List.of(enrollment, certificate);
        });
  }

  private Client self() {
    return campus.school().student(student);
  }
}
