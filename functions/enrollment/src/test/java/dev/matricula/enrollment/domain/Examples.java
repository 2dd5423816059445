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
import java.util.function.Function;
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
       "payment_window": "P2D", "time_zone": "UTC", "offer": %2$s}
      """
              .formatted(STARTS, Json.write(Offer.PLAIN)),
          Terms.class);
  static final Cohort COHORT = Cohort.create(new CohortId("c"), TERMS);
  static final Applicant ANN = Applicant.of(Facts.student("ann"), false);
  static final Price FULL_PRICE = Price.of(PRICE);

  private Examples() {}

  static Enrollment drafted(Price price) {
    return Enrollment.draft(Facts.ID, COHORT, ANN, price, NOW, false);
  }

  static Enrollment drafted() {
    return drafted(FULL_PRICE);
  }

  static Enrollment imported() {
    return Enrollment.draft(Facts.ID, COHORT, ANN, FULL_PRICE, NOW, true);
  }

  static Enrollment after(Enrollment enrollment, Function<Sale, Decision<Sale>> step) {
    return enrollment.take(step.apply(enrollment.sale())).next();
  }

  static Enrollment seatedAt(Price price) {
    return drafted(price).seat(TERMS, NOW).next();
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
    return after(held(), it -> it.markClosing(DEADLINE));
  }

  static Enrollment confirmed() {
    return after(held(), it -> it.confirm(PAID, NOW));
  }

  /** The bank transfer that confirmed it has been voided. */
  static Enrollment reopened() {
    return heard(confirmed(), "open", "pay_by", DEADLINE, "reopenings", 1).next();
  }

  static Enrollment expired() {
    return after(closing(), it -> it.expire(CLOSED));
  }

  static Enrollment cancelled() {
    return held().cancel(EndReason.CANCELLED_BY_STAFF).next();
  }

  /** The ledger's next version: its status, and pairs of names and values of its summary. */
  static Decision<Enrollment> heard(Enrollment enrollment, String status, Object... summary) {
    return enrollment.take(heard(enrollment.sale(), status, summary));
  }

  static Decision<Sale> heard(Sale sale, String status, Object... summary) {
    return sale.hear(ledger(status, "summary", summary(summary)), sale.funds().version() + 1, NOW);
  }

  /** The code with which the step is refused. */
  static String refusal(ThrowingCallable step) {
    Refusal refusal = catchThrowableOfType(Refusal.class, step);
    return refusal == null ? "none" : refusal.code();
  }
}
