package dev.matricula.enrollment;

import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.ledger;
import static dev.matricula.contracts.Facts.summary;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMillis;

import com.google.gson.JsonObject;
import dev.matricula.contracts.Facts;
import dev.matricula.contracts.learning.AccessEvents;
import dev.matricula.contracts.payments.LedgerFacts;
import dev.matricula.shared.auth.Caller;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.outbox.EventType;
import dev.matricula.shared.saga.Workflows;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.store.Store;
import dev.matricula.shared.testkit.Answer;
import dev.matricula.shared.testkit.ContextTest;
import dev.matricula.shared.testkit.Visitor;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The steps that enrollment's tests share. The usual cohort is "c": EUR 200, two days to pay, and a
 * start on 1 February. An enrollment or an order goes by the name under which it was last made.
 */
public abstract class EnrollmentFixture extends ContextTest {
  protected static final String ENROLL = "/cohorts/c/enrollments";
  protected static final Instant STARTS = START.plus(ofDays(31));

  protected final RecordingWorkflows workflows = new RecordingWorkflows();

  private final ObservedStore store = new ObservedStore(platform.memory);
  private final Map<String, String> ids = new HashMap<>();

  protected EnrollmentFixture() {
    super(new EnrollmentContext());
    platform.provide(Workflows.class, workflows);
    platform.provide(Store.class, store);
  }

  /** A JSON object from pairs of a name and its value. */
  protected static JsonObject json(Object... pairs) {
    JsonObject json = new JsonObject();
    for (int i = 0; i < pairs.length; i += 2) {
      json.add((String) pairs[i], pairs[i + 1] == null ? null : Json.tree(pairs[i + 1]));
    }
    return json;
  }

  protected static JsonObject terms(int capacity, Object... changes) {
    JsonObject terms =
        json("title", "Systems", "capacity", capacity, "price", PRICE, "starts_at", STARTS);
    json(changes).asMap().forEach(terms::add);
    return terms;
  }

  protected Answer cohort(String id, int capacity, Object... changes) {
    return staff().put("/cohorts/" + id, terms(capacity, changes).toString());
  }

  protected Answer cohortOf(int capacity, Object... changes) {
    return cohort("c", capacity, changes);
  }

  protected Answer changeCohort(Object... changes) {
    return staff().patch("/cohorts/c", json(changes).toString());
  }

  protected Answer promoCode(String code, Object... terms) {
    return staff().put("/promo-codes/" + code, json(terms));
  }

  /** A student whose verified address is not the one that their subject suggests. */
  protected Visitor student(String subject, String address) {
    return signedIn(
        new Caller(subject, new EmailAddress(address), true, subject + " Lee", null, List.of()));
  }

  protected Visitor unverified(String subject, String address) {
    return signedIn(new Caller(subject, new EmailAddress(address), false, null, null, List.of()));
  }

  /** Remembers the enrollment under that name. Whoever comes next comes a millisecond later. */
  protected Answer named(String name, Answer enrolled) {
    if (enrolled.status() == 201) {
      String id = enrolled.text("enrollment_id");
      ids.put(name, id.equals("null") ? enrolled.text("order_id") : id);
    }
    after(ofMillis(1));
    return enrolled;
  }

  protected Answer enroll(String name, Object... body) {
    return named(name, student(name).post(ENROLL, json(body)));
  }

  protected Answer enrollByStaff(String name) {
    return named(name, staff().post(ENROLL, json("student", json("email", name + "@example.com"))));
  }

  /** Enrolls s1, s2 and so on, and lets the line move. */
  protected Given crowdOf(int students) {
    IntStream.rangeClosed(1, students).forEach(n -> enroll("s" + n).expect(201));
    return settle();
  }

  protected Answer confirm(String name) {
    return command("confirm", json("enrollment_id", id(name), "invoice_status", "paid"));
  }

  protected Answer confirmed(String name, Object... body) {
    enroll(name, body).expect(201);
    return confirm(name);
  }

  protected Answer cancel(String name) {
    return staff().post(path(name) + "/cancel");
  }

  protected Answer expire(String name) {
    at(Instant.parse(shown(name, "pay_by")));
    command("mark_closing", json("enrollment_id", id(name)));
    return command("expire", json("enrollment_id", id(name), "invoice_status", "closed"));
  }

  protected Answer erase(String address) {
    return staff().post("/students/erase", json("email", address));
  }

  protected List<String> kindsThatHold(String text) {
    return platform.items().stream()
        .filter(item -> item.json().contains(text))
        .map(Item::kind)
        .toList();
  }

  protected static List<String> fields(Answer answer, String... paths) {
    return Stream.of(paths).map(answer::text).toList();
  }

  protected Event completed(String name) {
    return heard(AccessEvents.COURSE_COMPLETED, 2, Facts.access("enrollment_id", id(name)));
  }

  /** An event of the enrollment's ledger, with pairs of names and values of its summary. */
  protected Event ledgerSays(
      String name, EventType<LedgerFacts> type, long version, String status, Object... summary) {
    return heard(
        type, version, ledger(status, "enrollment_id", id(name), "summary", summary(summary)));
  }

  protected String id(String name) {
    return ids.get(name);
  }

  protected String path(String name) {
    return (id(name).startsWith("ord_") ? "/orders/" : "/enrollments/") + id(name);
  }

  protected String shown(String name, String field) {
    return staff().get(path(name)).expect(200).text(field);
  }

  protected List<String> statuses(String... names) {
    return Stream.of(names).map(name -> shown(name, "status")).toList();
  }

  protected Instant at(Instant time) {
    return after(Duration.between(platform.now(), time));
  }

  /** The other step runs between the next transaction's reads and its commit. */
  protected Runnable meanwhile(Runnable other) {
    platform.memory.tamper(
        writes -> {
          platform.memory.tamper(UnaryOperator.identity());
          other.run();
          return writes;
        });
    return other;
  }

  protected int readsOf(Runnable step) {
    int before = store.reads;
    step.run();
    return store.reads - before;
  }

  protected void letTheDueIndexLag() {
    store.indexLags = true;
  }
}
