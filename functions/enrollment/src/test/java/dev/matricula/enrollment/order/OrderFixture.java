package dev.matricula.enrollment.order;

import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_PAID;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static java.time.Duration.ofDays;

import com.google.gson.JsonObject;
import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.shared.testkit.Answer;
import dev.matricula.shared.testkit.Visitor;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;

/** The cohort "c" has 12 seats. An order goes by the name of its buyer, who is usually bea. */
public abstract class OrderFixture extends EnrollmentFixture {
  protected static final String ORDERS = "/cohorts/c/orders";
  protected static final Instant DUE = START.plus(ofDays(20));

  @BeforeEach
  void openTheCohort() {
    cohortOf(12);
  }

  protected static JsonObject seats(int seats, Object... more) {
    JsonObject body =
        json("seats", seats, "billing", json("name", "Acme Ltd", "country", "DE", "company", true));
    json(more).asMap().forEach(body::add);
    return body;
  }

  protected Answer orderBy(String buyer, int seats, Object... more) {
    return named(buyer, student(buyer).post(ORDERS, seats(seats, more)));
  }

  protected Answer order(int seats, Object... more) {
    return orderBy("bea", seats, more);
  }

  protected Answer orderByStaff(int seats) {
    return named(
        "bea", staff().post(ORDERS, seats(seats, "buyer", json("email", "bea@example.com"))));
  }

  protected Answer attendeeBy(Visitor namer, String name) {
    return named(
        name,
        namer.post(
            path("bea") + "/attendees",
            json("name", name + " Roe", "email", name + "@example.com")));
  }

  protected Answer attendee(String name) {
    return attendeeBy(student("bea"), name);
  }

  protected Answer remove(String name) {
    return student("bea").send("DELETE", path("bea") + "/attendees/" + id(name), "");
  }

  protected Given paid() {
    return given(
        ledgerSays(
            "bea", INVOICE_PAID, 2, "paid", "kept", Long.valueOf(shown("bea", "total.amount"))),
        confirm("bea"),
        settle());
  }

  protected Answer credit(Instant payBy) {
    return staff().post(path("bea") + "/credit", json("pay_by", payBy));
  }

  protected Answer undo() {
    return command("undo_order", json("order_id", id("bea")));
  }

  /** Once the line has moved. */
  protected int seatsTaken() {
    settle();
    return platform.all(Cohorts.KIND).get(0).seats().taken();
  }
}
