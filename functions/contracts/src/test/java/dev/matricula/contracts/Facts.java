package dev.matricula.contracts;

import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import dev.matricula.contracts.certification.CertificateFacts;
import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.enrollment.CohortFacts;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.OrderFacts;
import dev.matricula.contracts.enrollment.OrderId;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.contracts.learning.AccessFacts;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.contracts.payments.LedgerSummary;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.PersonKey;
import java.util.List;

/**
 * Ordinary data for events, for the tests of those who hear them: the student ann, her enrollment
 * enr_1, and the cohort c at EUR 200. Each takes pairs of a JSON name and the value to put there.
 */
public final class Facts {
  public static final EnrollmentId ID = new EnrollmentId("enr_1");
  public static final AccountId ACCOUNT = ID.account();
  public static final OrderId ORDER = new OrderId("ord_1");
  public static final Money PRICE = eur(200);

  private Facts() {}

  public static Money eur(long euros) {
    return new Money(euros * 100, "EUR");
  }

  public static Student student(String id) {
    return new Student(id, "Student " + id, new EmailAddress(id + "@example.com"), "en");
  }

  public static List<PersonKey> keysOf(String id) {
    return List.of(PersonKey.ofSubject(id), PersonKey.of(student(id).email()));
  }

  public static CohortFacts cohort(Object... changes) {
    return of(
        CohortFacts.class,
        changes,
        "cohort_id",
        "c",
        "revision",
        1,
        "title",
        "Systems",
        "capacity",
        10,
        "starts_at",
        "2030-02-01T00:00:00Z",
        "closes_at",
        "2030-02-01T00:00:00Z",
        "time_zone",
        "UTC",
        "classroom_url",
        "https://lms.example/c",
        "cancelled",
        false,
        "payment_window",
        "PT48H");
  }

  public static EnrollmentFacts enrollment(String status, Object... changes) {
    return of(
        EnrollmentFacts.class,
        changes,
        "enrollment_id",
        ID,
        "cohort",
        cohort(),
        "status",
        status,
        "student",
        student("ann"),
        "owners",
        keysOf("ann"),
        "price",
        PRICE,
        "pay_by",
        status.equals("pending_payment") ? "2030-01-03T00:00:00Z" : null,
        "quiet",
        false);
  }

  /** The order ord_1 of three seats, whose buyer is bea. */
  public static OrderFacts order(String status, Object... changes) {
    return of(
        OrderFacts.class,
        changes,
        "order_id",
        ORDER,
        "cohort",
        cohort(),
        "status",
        status,
        "seats",
        3,
        "buyer",
        student("bea"),
        "owners",
        keysOf("bea"),
        "total",
        eur(600),
        "pay_by",
        status.equals("pending_payment") || status.equals("on_account")
            ? "2030-01-03T00:00:00Z"
            : null,
        "quiet",
        false);
  }

  public static LedgerFacts ledger(String status, Object... changes) {
    return of(
        LedgerFacts.class,
        changes,
        "enrollment_id",
        ID,
        "status",
        status,
        "balances",
        List.of(),
        "summary",
        summary());
  }

  public static LedgerSummary summary(Object... changes) {
    return changed(LedgerSummary.NONE, changes);
  }

  public static AccessFacts access(Object... changes) {
    return of(
        AccessFacts.class,
        changes,
        "enrollment_id",
        ID,
        "cohort_id",
        "c",
        "cohort_title",
        "Systems",
        "time_zone",
        "UTC",
        "student",
        student("ann"),
        "owners",
        keysOf("ann"));
  }

  public static CertificateFacts certificate(Object... changes) {
    return of(
        CertificateFacts.class,
        changes,
        "number",
        "AAAAA-BBBBB-CCCCC-DDDDD",
        "enrollment_id",
        ID,
        "cohort_id",
        "c",
        "cohort_title",
        "Systems");
  }

  @SuppressWarnings("unchecked") // a record's class is its type
  public static <T extends Record> T changed(T facts, Object... changes) {
    return Json.read(set(Json.tree(facts).getAsJsonObject(), changes), (Class<T>) facts.getClass());
  }

  private static <T> T of(Class<T> type, Object[] changes, Object... usual) {
    return Json.read(set(set(new JsonObject(), usual), changes), type);
  }

  private static JsonObject set(JsonObject json, Object... pairs) {
    for (int i = 0; i < pairs.length; i += 2) {
      json.add(
          (String) pairs[i], pairs[i + 1] == null ? JsonNull.INSTANCE : Json.tree(pairs[i + 1]));
    }
    return json;
  }
}
