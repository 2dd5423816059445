package dev.matricula.bench.calls;

import dev.matricula.local.web.Client;
import dev.matricula.local.web.School;

/** One student's way from sign-up to certificate, by the routes that a browser would use. */
public record Journey(School school, String student) {
  /** Returns the enrollment's path. */
  public String enroll(String cohort) {
    return School.enroll(school.student(student).with("Idempotency-Key", student), cohort);
  }

  /** Needs the invoice. */
  public void pay(String enrollment) {
    Client self = school.student(student);
    self.get(enrollment).expect(200);
    String link = self.get(enrollment + "/invoice").expect(200).text("pay_url");
    school.anyone().get(link).expect(200);
    school
        .anyone()
        .post(school.anyone().post(link + "?provider=gateway").expect(303).header("Location"))
        .expect(303);
  }

  /** Needs access to be open. */
  public void complete(String enrollment) {
    school.student(student).get(enrollment + "/access").expect(200);
    school.staff().post(enrollment + "/completion").expect(200);
  }

  /** Needs the certificate, and returns its path. */
  public String showCertificate(String enrollment) {
    String certificate =
        "/certificates/"
            + school.student(student).get(enrollment + "/certificate").expect(200).text("number");
    school.anyone().with("Accept", "text/html").get(certificate).expect(200);
    school.anyone().get(certificate + "/pdf").expect(200);
    return certificate;
  }
}
