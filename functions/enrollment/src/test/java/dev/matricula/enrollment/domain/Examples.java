package dev.matricula.enrollment.domain;

import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.Facts.ledger;
import static dev.matricula.contracts.Facts.summary;
import static dev.matricula.contracts.payments.InvoiceStatus.CLOSED;
import static dev.matricula.contracts.payments.InvoiceStatus.PAID;
import static java.time.Duration.ofDays;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.matricula.contracts.Facts;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Refusal;
import java.time.Instant;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** The student ann in a cohort at EUR 200 with two days to pay, at each stage of her enrollment. */
final class Examples {
  static final Instant NOW = Instant.parse("2030-01-01T00:00:00Z");
  static final Instant HALFWAY = NOW.plus(ofDays(1));
  static final Instant DEADLINE = NOW.plus(ofDays(2));
  static final Instant STARTS = NOW.plus(ofDays(31));
  static final Terms TERMS =
      Json.read(
          """
      {"title": "Systems", "capacity": 10, "price": {"amount": 20000, "currency": "EUR"},
       "starts_at": "%1$s", "closes_at": "%1$s", "refund_until": "%1$s",
       "payment_window": "P2D", "time_zone": "UTC"}
      """
              .formatted(STARTS),
          Terms.class);
  static final Cohort COHORT = Cohort.create(new CohortId("c"), TERMS);
  static final Applicant ANN = Applicant.of(Facts.student("ann"), false);
  static final Price FULL_PRICE = new Price(PRICE, null, false);

  private Examples() {}

  static Enrollment applied(Price price) {
    return Enrollment.draft(Facts.ID, COHORT, ANN, price, NOW, false);
  }

  static Enrollment applied() {
    return applied(FULL_PRICE);
  }

  static Enrollment seatedAt(Price price) {
    return applied(price).seat(TERMS, NOW).next();
  }

  static Enrollment held() {
    return seatedAt(FULL_PRICE);
  }

  static Enrollment free() {
    return seatedAt(FULL_PRICE.withAmount(eur(0)));
  }

  static Enrollment paidOutside() {
    return seatedAt(FULL_PRICE.withPaidOutside(true));
  }

  static Enrollment closing() {
    return held().markClosing(DEADLINE).next();
  }

  static Enrollment confirmed() {
    return held().confirm(PAID).next();
  }

  /** The bank transfer that confirmed it has been voided. */
  static Enrollment reopened() {
    return heard(confirmed(), "open", "pay_by", DEADLINE, "reopenings", 1).next();
  }

  static Enrollment expired() {
    return closing().expire(CLOSED).next();
  }

  static Enrollment cancelled() {
    return held().cancel(EndReason.CANCELLED_BY_STAFF).next();
  }

  /** The ledger's next version: its status, and pairs of names and values of its summary. */
  static Decision heard(Enrollment enrollment, String status, Object... summary) {
    return enrollment.hear(
        ledger(status, "summary", summary(summary)), enrollment.funds().version() + 1, NOW);
  }

  /** The code with which the step is refused. */
  static String refusal(ThrowingCallable step) {
    Refusal refusal = catchThrowableOfType(Refusal.class, step);
    return refusal == null ? "none" : refusal.code();
  }
}
