package dev.matricula.bench.calls;

import dev.matricula.bench.model.Student;
import dev.matricula.bench.model.WorldDriver;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.local.world.Messaging;
import dev.matricula.shared.http.Reply;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Calls every route, and so sets off every consumer and every step of the saga. */
record EveryRoute(WorldDriver driver, int students) {
  private static final String COHORT = WorldDriver.COHORT_PATH;
  private static final String ISSUER = "https://issuer.test";
  private static final String PAGE = "?limit=50";
  private static final Map<String, Object> GOODWILL =
      Map.of("amount", School.PRICE.withAmount(100), "reason", "Goodwill");

  /** Sets a school up, and fills the cohort with students who have paid, but for two seats. */
  void setUp() {
    driver.addWebhookEndpoint();
    driver.world().parameters().put("ISSUER", ISSUER);
    Map<String, String> discovery =
        Map.of("issuer", ISSUER, "authorization_endpoint", ISSUER, "token_endpoint", ISSUER);
    driver.world().hosts().put(URI.create(ISSUER).getHost(), call -> Reply.ok(discovery));
    driver.createCohort(students + 2);
    List<String> enrollments =
        driver.call(() -> IntStream.range(0, students).mapToObj(this::enroll).toList());
    driver.run(() -> enrollments.forEach(each -> school().pay(each, School.PRICE, true)));
  }

  private String enroll(int student) {
    return School.enroll(school().student("student-" + student), WorldDriver.COHORT);
  }

  void run() {
    Student.Graduation graduate = new Student(driver, "ada").graduate();
    read(graduate.enrollment());
    post(graduate.certificate() + "/rename", Map.of("name", "Ada King"));
    post(graduate.certificate() + "/revoke", Map.of("reason", "Issued in error"));
    post(COHORT + "/completions", Map.of("emails", List.of(School.addressOf("student-1"))));
    moveMoney(graduate.enrollment());
    waitAndExpire();
    sellInParts();
    sellToACompany();
    operate();
    post(COHORT + "/cancel", Map.of());
  }

  private void read(String enrollment) {
    put("/promo-codes/EARLY", Map.of("percent_off", 20, "max_uses", 10));
    driver.run(
        () -> {
          Stream.of(
                  "/cohorts",
                  COHORT,
                  COHORT + "/quote?promo_code=EARLY",
                  COHORT + "/seats",
                  COHORT + "/report",
                  COHORT + "/enrollments" + PAGE,
                  COHORT + "/enrollments?format=csv",
                  "/enrollments?email=" + School.addressOf("ada"),
                  enrollment + "/timeline",
                  "/ledger" + PAGE,
                  "/ledger?format=csv",
                  "/promo-codes",
                  "/ops/health",
                  "/me")
              .forEach(path -> school().staff().get(path).expect(200));
          school().student("ada").get("/me/enrollments").expect(200);
          Stream.of("/console", "/console/main.js")
              .forEach(path -> school().anyone().get(path).expect(200));
        });
  }

  private void moveMoney(String paidOnline) {
    String byTransfer = new Student(driver, "bea").enroll();
    post(byTransfer + "/extend", Map.of("pay_by", driver.world().now().plus(Duration.ofDays(5))));
    payByBank(byTransfer, "/enrollments/stray");
    send("PATCH", byTransfer + "/student", Map.of("name", "Bea King"));
    driver.run(() -> school().student("bea").put("/me", Map.of("locale", "uk")).expect(200));
    String refund = "/refunds/" + post(byTransfer + "/refunds", GOODWILL).text("refund_id");
    // Only a refund that a provider has refused can be retried; this is the cost of saying no.
    driver.run(() -> school().staff().post(refund + "/retry"));
    post(refund + "/settle", Map.of());
    put("/cohorts/other", school().terms(5, Map.of()));
    send("PATCH", "/cohorts/other", Map.of("title", "Other"));
    post(byTransfer + "/transfer", Map.of("cohort_id", "other"));
    post(paidOnline + "/cancel", Map.of());
    post("/students/erase", Map.of("email", School.addressOf("ada")));
  }

  /** Two hold the last seats and let them lapse, while a third waits and pays through Stripe. */
  private void waitAndExpire() {
    put(COHORT, school().terms(students + 2, Map.of("payment_window", "PT20S")));
    post(COHORT + "/roster", "email,name\ncleo@example.com,Cleo\ndora@example.com,Dora\n");
    put(COHORT, school().terms(students + 2, Map.of()));
    Student eve = new Student(driver, "eve");
    String waiting = eve.enroll();
    driver.world().pass(Duration.ofSeconds(25));
    eve.pay(waiting, "stripe");
  }

  private void sellInParts() {
    Map<String, ?> plan = Map.of("id", "parts", "parts", 3, "interval", "PT10S", "grace", "PT5S");
    send(
        "PATCH",
        COHORT,
        Map.of("capacity", students + 20, "admission", "approval", "plans", List.of(plan)));
    post(new Student(driver, "fay").enroll() + "/reject", Map.of());
    Map<String, ?> inParts = Map.of("plan", "parts");
    String seat =
        driver.call(() -> School.enroll(school().student("gus"), WorldDriver.COHORT, inParts));
    post(seat + "/approve", Map.of());
    new Student(driver, "gus").pay(seat, "gateway");
    driver.world().pass(Duration.ofSeconds(25));
    send("PATCH", seat + "/instalments/3", Map.of("waived", true));
    new Student(driver, "gus").pay(seat, "gateway");
    send("PATCH", COHORT, Map.of("admission", "open"));
    driver.run(() -> school().staff().delete("/promo-codes/EARLY").expect(204));
  }

  private void sellToACompany() {
    Client buyer = driver.call(() -> school().student("hal"));
    String order = driver.call(() -> School.order(buyer, WorldDriver.COHORT, 3));
    driver.run(() -> School.nameAttendee(buyer, order, "ida"));
    String leaver = driver.call(() -> School.nameAttendee(buyer, order, "jo"));
    post(order + "/extend", Map.of("pay_by", driver.world().now().plus(Duration.ofDays(5))));
    post(order + "/credit", Map.of("pay_by", driver.world().now().plus(Duration.ofDays(9))));
    driver.run(() -> buyer.delete(order + "/attendees/" + School.idOf(leaver)).expect(200));
    post(order + "/cancel", Map.of("seats", 2));
    payByBank(order, "/orders/ord_stray");
    post(order + "/refunds", GOODWILL);
    send("PATCH", order + "/buyer", Map.of("name", "Hal King"));
    driver.run(
        () -> {
          Stream.of(order, order + "/invoice", order + "/timeline", "/orders" + PAGE)
              .forEach(path -> school().staff().get(path).expect(200));
          buyer.get("/me/orders").expect(200);
        });
    post(order + "/cancel", Map.of());
  }

  /** After a mistake that is voided, and with a little money that first named another account. */
  private void payByBank(String sale, String strayAccount) {
    String payments = sale + "/payments";
    post(payments, Map.of("reference", "typo", "amount", School.PRICE.withAmount(1)));
    post(payments + "/typo/void", Map.of("reason", "A typo"));
    String stray =
        driver.call(() -> school().pay(strayAccount, School.PRICE.withAmount(10_000), true));
    post(
        strayAccount + "/payments/" + stray + "/assign",
        Map.of("enrollment_id", School.idOf(sale)));
    post(payments, Map.of("reference", School.idOf(sale), "amount", School.PRICE));
    post(sale + "/keep", Map.of());
  }

  private void operate() {
    driver.run(driver.world()::sweep);
    Messaging messaging = driver.world().messaging();
    driver.run(
        () -> Stream.of("a", "b", "c").forEach(body -> messaging.send("LearningDeadQueue", body)));
    List<String> letters =
        driver.call(() -> school().staff().get("/ops/dead-letters").each("items", "id"));
    post("/ops/dead-letters/" + letters.get(0) + "/discard", Map.of());
    post("/ops/dead-letters/" + letters.get(1) + "/redrive", Map.of());
    post("/ops/dead-letters/redrive", Map.of());
    post("/ops/rebuild", Map.of("cohort_id", WorldDriver.COHORT));
  }

  private Response post(String path, Object body) {
    return send("POST", path, body);
  }

  private void put(String path, Object body) {
    send("PUT", path, body);
  }

  private Response send(String method, String path, Object body) {
    Client staff = school().staff();
    Client caller = path.endsWith("/refunds") ? staff.with("Idempotency-Key", path) : staff;
    Response reply = driver.call(() -> caller.send(method, path, body));
    return reply.status() < 300 ? reply : reply.expect(200);
  }

  private School school() {
    return driver.school();
  }
}
