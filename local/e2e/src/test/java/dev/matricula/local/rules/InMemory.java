package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.audit.Audit;
import dev.matricula.local.audit.Snapshot;
import dev.matricula.local.example.ExampleLms;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.local.world.Fault;
import dev.matricula.local.world.FaultPolicy;
import dev.matricula.local.world.World;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.platform.Web;
import dev.matricula.shared.store.Item;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;

/**
 * For tests of the rules: the whole product in memory, driven through its API, on a virtual clock.
 */
@SuppressWarnings("this-escape") // the schools call back into it only for fields set before them
public abstract class InMemory {
  protected static final Money PRICE = School.PRICE;

  protected final World world = new World(1);

  /** Each call returns once everything that it set off has had a few seconds to happen. */
  protected final School school =
      School.at(call -> call(call, Duration.ofSeconds(3)), World.API, World.SANDBOX, world::now);

  /** Each call returns at once, with its events still on their way. */
  protected final School hasty =
      School.at(call -> call(call, Duration.ZERO), World.API, World.SANDBOX, world::now);

  protected final Client staff = school.staff();

  private Reply call(Web.Call call, Duration aftermath) {
    AtomicReference<Reply> reply = new AtomicReference<>();
    world.scheduler().after(Duration.ZERO, () -> reply.set(world.answer(call)));
    world.pass(
        call.method().equals("GET") || call.uri().getPath().equals("/tokens")
            ? Duration.ZERO
            : aftermath);
    return reply.get();
  }

  /** Lets time pass, and then has the sweeps run. */
  protected void passAndSweep(Duration time) {
    world.pass(time);
    world.sweep();
    world.pass(Duration.ofSeconds(5));
  }

  /** Returns the path of the student's enrollment. The cohort "c" is made if it is not there. */
  protected String enroll(String student) {
    if (staff.get("/cohorts/c").status() == 404) {
      school.createCohort("c", 10, Map.of());
    }
    return School.enroll(school.student(student), "c");
  }

  protected String confirmed(String student) {
    String enrollment = enroll(student);
    school.pay(enrollment, PRICE, true);
    assertThat(status(enrollment)).isEqualTo("confirmed");
    return enrollment;
  }

  protected String status(String enrollment) {
    return staff.get(enrollment).text("status");
  }

  protected Response invoice(String enrollment) {
    return staff.get(enrollment + "/invoice");
  }

  protected List<String> timeline(String enrollment) {
    return staff.get(enrollment + "/timeline").each("items", "type");
  }

  /** Runs the calls so that they interleave at every storage call. */
  protected List<Response> atOnce(List<Function<School, Response>> calls) {
    School inside = School.at(world::answer, World.API, World.SANDBOX, world::now);
    FaultPolicy before = world.faultPolicy();
    world.setFaultPolicy(
        new FaultPolicy() {
          @Override
          public boolean strikes(Fault fault) {
            return false;
          }

          @Override
          public boolean interrupts() {
            return true;
          }
        });
    List<Response> replies = new ArrayList<>();
    calls.forEach(
        call -> world.scheduler().after(Duration.ZERO, () -> replies.add(call.apply(inside))));
    world.pass(Duration.ofSeconds(60));
    world.setFaultPolicy(before);
    world.pass(Duration.ofSeconds(3));
    return replies;
  }

  protected Response refund(String enrollment, String key, Money amount) {
    return staff
        .with("Idempotency-Key", key)
        .post(enrollment + "/refunds", Map.of("amount", amount, "reason", "goodwill"));
  }

  /** What the gateway has sent back, in major units. */
  protected List<String> refunds(String enrollment) {
    return school.refunds(enrollment).each("items", "amount");
  }

  protected Response transfer(String enrollment, String reference, Money amount) {
    return staff.post(enrollment + "/payments", Map.of("reference", reference, "amount", amount));
  }

  protected Response health() {
    return staff.get("/ops/health");
  }

  protected List<String> mail(String student) {
    return school.mail(student).each("items", "text").stream()
        .map(text -> text.replaceAll("\\h", " "))
        .toList();
  }

  protected Client signedIn(Map<String, ?> claims) {
    return school.anyone().bearing(school.token(claims));
  }

  protected Set<String> breaches() {
    return Audit.atRest(Snapshot.of(world.tables().everything()), world.now()).breaches();
  }

  protected List<String> kindsThatHold(String text) {
    return world.tables().everything().stream()
        .filter(item -> item.json().contains(text))
        .map(Item::kind)
        .toList();
  }

  /** An LMS that hears of access, and the cohort "c" as its course CS-101. */
  protected ExampleLms connectLms(String moreEndpoints) {
    String key = "k".repeat(44);
    ExampleLms lms = new ExampleLms("whsec_" + key);
    world.parameters().put("WebhookEndpoints", "https://lms.test/hook access.*" + moreEndpoints);
    world.secrets().put("WebhookSecret", Json.write(Map.of("key", key)));
    world.hosts().put("lms.test", lms);
    school.createCohort("c", 5, Map.of("external_id", "CS-101"));
    return lms;
  }

  /** Holds back the events of whatever the action does, until the next sweep. */
  protected void unheard(Runnable action) {
    world.setFaultPolicy(fault -> fault == Fault.STREAM_RECORD_LOST);
    action.run();
    world.setFaultPolicy(FaultPolicy.NONE);
  }

  protected static Money rub(long rubles) {
    return new Money(rubles * 100, "RUB");
  }
}
