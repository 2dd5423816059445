package dev.matricula.bench.model;

import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import java.util.Map;

/** Goes from sign-up to certificate, by the routes that a browser would use. */
public record Student(WorldDriver driver, String id) {
  /** As a careful client does it, with an idempotency key. Only a task of the world may call it. */
  public Response requestSeat(Map<String, ?> body) {
    Client once = signedIn().with("Idempotency-Key", driver.world().newId());
    return once.post(WorldDriver.COHORT_PATH + "/enrollments", body);
  }

  /** Returns the enrollment's path. */
  public String enroll() {
    Response reply = driver.call(() -> requestSeat(Map.of()));
    return "/enrollments/" + reply.expect(201).text("enrollment_id");
  }

  public void pay(String enrollment, String provider) {
    Client browser = driver.school().anyone();
    driver.run(
        () -> {
          get(enrollment);
          String link = get(enrollment + "/invoice").text("pay_url");
          browser.get(link).expect(200);
          Response checkout = browser.post(link + "?provider=" + provider).expect(303);
          browser.post(checkout.header("Location")).expect(303);
        });
  }

  /** The paths of an enrollment and of its certificate. */
  public record Graduation(String enrollment, String certificate) {}

  public Graduation graduate() {
    String enrollment = enroll();
    pay(enrollment, "gateway");
    driver.run(
        () -> {
          get(enrollment + "/access");
          driver.school().staff().post(enrollment + "/completion").expect(200);
        });
    return driver.call(
        () -> {
          String certificate = "/certificates/" + get(enrollment + "/certificate").text("number");
          driver.school().anyone().with("Accept", "text/html").get(certificate).expect(200);
          driver.school().anyone().get(certificate + "/pdf").expect(200);
          return new Graduation(enrollment, certificate);
        });
  }

  private Response get(String path) {
    return signedIn().get(path).expect(200);
  }

  private Client signedIn() {
    return driver.school().student(id);
  }
}
