package dev.matricula.local.simulation;

import static java.util.Objects.requireNonNull;

import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.store.Enrollments;
import dev.matricula.local.audit.Snapshot;
import dev.matricula.local.sandbox.StandIn;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.local.web.Site;
import dev.matricula.local.world.World;
import dev.matricula.shared.events.EnrollmentStatus;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.platform.Web;
import dev.matricula.shared.value.EmailAddress;
import dev.matricula.shared.value.Money;
import dev.matricula.shared.value.PersonKey;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Who and what there is in one run. It looks at the true state, to aim deeds where they matter. */
final class Cast {
  static final List<String> COHORTS = List.of("a", "b");
  static final List<String> STUDENTS = List.of("ann", "bob", "cy", "di", "ed");
  static final Money PRICE = new Money(1000, "EUR");

  final World world;
  final Snapshot state;
  final School school;
  final Client staff;
  final List<StandIn> providers;

  /** Each staff refund's reason is unique, and maps to the amount that was asked for. */
  final Map<String, Long> staffRefunds = new HashMap<>();

  private final Map<String, Map<String, Object>> terms = new HashMap<>();

  Cast(World world, Snapshot state, List<StandIn> providers) {
    this.world = world;
    this.state = state;
    this.providers = providers;
    this.school = School.at(this::call, World.API, World.SANDBOX, world::now);
    this.staff = school.staff();
    for (String cohort : COHORTS) {
      terms.put(
          cohort,
          Map.of(
              "price",
              chance(8) ? PRICE.withAmount(0) : PRICE,
              "payment_window",
              Duration.ofSeconds(20 + below(200)),
              "starts_at",
              world.now().plusSeconds(60 + below(400)),
              "closes_at",
              world.now().plusSeconds(chance(4) ? 100 + below(400) : 3000)));
    }
  }

  void putCohort(String cohort, int capacity) {
    staff.put("/cohorts/" + cohort, school.terms(capacity, requireNonNull(terms.get(cohort))));
  }

  /** Most of the crowd goes to one cohort, so that it meets there. */
  String cohort() {
    return COHORTS.get(chance(4) ? 1 : 0);
  }

  String student() {
    return one(STUDENTS).orElseThrow();
  }

  /** An enrollment with that status if there is one, and now and then any other. */
  Optional<Enrollment> enrollment(EnrollmentStatus wanted) {
    List<Enrollment> all = state.all(Enrollments.KIND);
    return one(all.stream().filter(each -> each.status() == wanted).toList())
        .filter(found -> !chance(6))
        .or(() -> one(all));
  }

  Optional<Enrollment> anyEnrollment() {
    return one(
        state.all(Enrollments.KIND).stream().filter(each -> each.status().isLive()).toList());
  }

  List<Enrollment> enrollmentsOf(String student) {
    PersonKey key = PersonKey.of(new EmailAddress(School.addressOf(student)));
    return state.all(Enrollments.KIND).stream()
        .filter(each -> each.applicant().keys().contains(key))
        .toList();
  }

  static String path(Enrollment enrollment) {
    return "/enrollments/" + enrollment.id();
  }

  /**
   * As a careful caller does: under a key, again while the answer is 503, and sometimes once more.
   */
  Response keyed(Client who, String path, Object body) {
    Client keyed = who.with("Idempotency-Key", world.newId());
    Response reply = keyed.post(path, body);
    for (int again = 0; again < 3 && (reply.status() == 503 || chance(5)); again++) {
      Response repeat = keyed.post(path, body);
      if (reply.status() < 300 && repeat.status() != 503 && !repeat.body().equals(reply.body())) {
        throw new AssertionError(
            "idempotency: " + path + ": a repeat got " + repeat + " after " + reply);
      }
      reply = repeat.status() == 503 ? reply : repeat;
    }
    return reply;
  }

  <T> Optional<T> one(List<T> options) {
    return options.isEmpty() ? Optional.empty() : Optional.of(options.get(below(options.size())));
  }

  int below(int bound) {
    return world.random().nextInt(bound);
  }

  boolean chance(int oneIn) {
    return below(oneIn) == 0;
  }

  private Reply call(Web.Call call) {
    Reply reply = world.answer(call);
    if (!call.uri().getPath().equals("/tokens")) {
      world.weather().note(() -> "==> " + Site.route(call) + " got " + reply.status());
    }
    return reply;
  }
}
