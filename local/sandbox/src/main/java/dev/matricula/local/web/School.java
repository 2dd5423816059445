package dev.matricula.local.web;

import dev.matricula.shared.kernel.Money;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** A running Matricula and its sandbox, as the stories and the tests use them. */
public record School(Client anyone, Client sandbox, Client staff, Supplier<Instant> clock) {
  public static final Money PRICE = new Money(3_000_000, "RUB");

  public static School at(Site site, String apiUrl, String sandboxUrl, Supplier<Instant> clock) {
    Client anyone = new Client(site, apiUrl, Map.of());
    Client sandbox = new Client(site, sandboxUrl, Map.of());
    Map<String, ?> staff =
        Map.of("sub", "staff-1", "email", "office@school.example", "roles", List.of("staff"));
    return new School(anyone, sandbox, anyone.bearing(token(sandbox, staff)), clock);
  }

  public static String addressOf(String student) {
    return student + "@example.com";
  }

  public String token(Map<String, ?> claims) {
    return token(sandbox, claims);
  }

  public Client student(String id) {
    return anyone.bearing(
        token(Map.of("sub", id, "email", addressOf(id), "name", "Student " + id)));
  }

  /** Terms for a cohort that starts in a month and costs {@link #PRICE}, with any overrides. */
  public Map<String, Object> terms(int capacity, Map<String, ?> overrides) {
    Map<String, Object> terms = new HashMap<>();
    terms.put("title", "Distributed Systems");
    terms.put("capacity", capacity);
    terms.put("price", PRICE);
    terms.put("starts_at", clock.get().plus(Duration.ofDays(30)));
    terms.put("time_zone", "Europe/Moscow");
    terms.put("classroom_url", "https://lms.example/systems");
    terms.putAll(overrides);
    return terms;
  }

  public Response createCohort(String id, int capacity, Map<String, ?> overrides) {
    return staff.put("/cohorts/" + id, terms(capacity, overrides)).expect(201);
  }

  /** Returns the path of the new enrollment. */
  public static String enroll(Client student, String cohort) {
    return "/enrollments/"
        + student.post("/cohorts/" + cohort + "/enrollments").expect(201).text("enrollment_id");
  }

  public static String enroll(Client student, String cohort, Object body) {
    return "/enrollments/"
        + student
            .post("/cohorts/" + cohort + "/enrollments", body)
            .expect(201)
            .text("enrollment_id");
  }

  /** Returns the path of a new order for a company. */
  public static String order(Client buyer, String cohort, int seats) {
    Map<String, ?> billing = Map.of("name", "Acme", "country", "DE", "company", true);
    Map<String, ?> body = Map.of("seats", seats, "billing", billing);
    return "/orders/"
        + buyer.post("/cohorts/" + cohort + "/orders", body).expect(201).text("order_id");
  }

  /** Returns the path of the attendee's enrollment. */
  public static String nameAttendee(Client buyer, String order, String student) {
    Map<String, ?> body = Map.of("name", "Student " + student, "email", addressOf(student));
    return "/enrollments/"
        + buyer.post(order + "/attendees", body).expect(201).text("enrollment_id");
  }

  public static String idOf(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** Pays at the gateway, and returns the payment's id. */
  public String pay(String enrollment, Money amount, boolean notify) {
    Map<String, ?> payment =
        Map.ofEntries(
            Map.entry("enrollment_id", idOf(enrollment)),
            Map.entry("amount", amount.major().toPlainString()),
            Map.entry("currency", amount.currency()),
            Map.entry("notify", notify));
    return sandbox.post("/gateway/pay", payment).expect(200).text("payment_id");
  }

  /** Presses Pay on a pay link, and pays at the checkout that it leads to. */
  public void checkOut(String link) {
    anyone.post(anyone.post(link).expect(303).header("Location")).expect(303);
  }

  public Response refunds(String enrollment) {
    return sandbox.get("/gateway/refunds?enrollment_id=" + idOf(enrollment));
  }

  public Response mail(String student) {
    return sandbox.get("/mail?to=" + addressOf(student));
  }

  /** The subjects of the student's mail that hold this word. */
  public List<String> subjects(String student, String word) {
    return mail(student).each("items", "subject").stream()
        .filter(subject -> subject.contains(word))
        .toList();
  }

  private static String token(Client sandbox, Map<String, ?> claims) {
    return sandbox.post("/tokens", claims).expect(200).text("token");
  }
}
