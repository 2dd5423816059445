package dev.matricula.local.simulation;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.local.audit.Snapshot;
import dev.matricula.local.sandbox.StandIn;
import dev.matricula.local.simulation.oracle.Oracle;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.local.world.World;
import dev.matricula.payments.domain.Payment;
import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.PersonKey;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Who and what there is in one run. It reads the true state to aim operations well. */
final class Actors {
  static final List<String> COHORTS = List.of("a", "b");
  static final List<String> STUDENTS = List.of("ann", "bob", "cy", "di", "ed");
  static final Money PRICE = new Money(1000, "EUR");

  static final Map<String, Map<String, Integer>> PROMOS =
      new TreeMap<>(Map.of("half", promo(50, 2), "tiny", promo(97, 1), "free", promo(100, 99)));

  final World world;
  final Snapshot state;
  final School school;
  final Client staff;
  final StandIn gateway;
  final List<StandIn> providers;

  /** Each staff refund's reason is unique, and maps to the amount that was asked for. */
  final Map<String, Long> staffRefunds = new HashMap<>();

  private final Map<String, Map<String, Object>> terms = new HashMap<>();
  private final ObservedSite site;

  Actors(World world, Snapshot state, Oracle oracle, List<StandIn> providers) {
    this.world = world;
    this.state = state;
    this.site = new ObservedSite(world, state, oracle);
    this.gateway = world.sandbox().gateway();
    this.providers = providers;
    this.school = School.at(site, World.API, World.SANDBOX, world::now);
    this.staff = school.staff();
    for (String cohort : COHORTS) {
      boolean slow = chance(10);
      terms.put(
          cohort,
          Map.of(
              "price",
              chance(10) ? PRICE.withAmount(0) : PRICE,
              "payment_window",
              slow ? Duration.ofHours(2) : Duration.ofSeconds(20 + below(200)),
              "starts_at",
              world.now().plusSeconds(slow ? 600 + below(3000) : 60 + below(400)),
              "refund_until",
              world.now().plusSeconds(below(400)),
              "closes_at",
              world.now().plusSeconds(chance(4) ? 100 + below(400) : 3000)));
    }
  }

  private static Map<String, Integer> promo(int percentOff, int uses) {
    return Map.of("percent_off", percentOff, "max_uses", uses);
  }

  void putCohort(String cohort, int capacity) {
    staff.put("/cohorts/" + cohort, school.terms(capacity, requireNonNull(terms.get(cohort))));
  }

  /** Most of the crowd goes to one cohort, so that it meets there. */
  String cohort() {
    return COHORTS.get(chance(4) ? 1 : 0);
  }

  String student() {
    return pick(STUDENTS);
  }

  List<Enrollment> enrollments(Predicate<Enrollment> which) {
    return state.all(Enrollments.KIND).stream().filter(which).toList();
  }

  /** An enrollment with that status if there is one, and now and then any other. */
  Optional<Enrollment> enrollment(EnrollmentStatus wanted) {
    return one(enrollments(each -> each.status() == wanted))
        .filter(found -> !chance(6))
        .or(() -> one(state.all(Enrollments.KIND)));
  }

  Optional<Enrollment> liveEnrollment() {
    return one(enrollments(each -> each.status().isLive()));
  }

  List<Enrollment> enrollmentsOf(String student) {
    PersonKey key = PersonKey.of(new EmailAddress(School.addressOf(student)));
    return enrollments(each -> each.applicant().keys().contains(key));
  }

  /** Runs the action on a seat that was paid for through a provider, paying for one if need be. */
  void withPaidSeat(Consumer<Enrollment> action) {
    Predicate<Enrollment> paid =
        each -> each.status() == EnrollmentStatus.CONFIRMED && each.price().needsInvoice();
    one(enrollments(paid))
        .ifPresentOrElse(action, () -> withHeldSeat(held -> payFor(held, action)));
  }

  private void payFor(Enrollment held, Consumer<Enrollment> then) {
    pay(held.id().value(), held.price().amount());
    later(Duration.ofSeconds(2), () -> then.accept(held));
  }

  /** Runs the action on a seat that waits for its money, adding one if need be. */
  void withHeldSeat(Consumer<Enrollment> action) {
    heldSeat().ifPresentOrElse(action, () -> addHeldSeat(action));
  }

  private void addHeldSeat(Consumer<Enrollment> then) {
    String cohort = cohort();
    List<Enrollment> live =
        enrollments(each -> each.status().isLive() && each.cohortId().value().equals(cohort));
    staff.patch("/cohorts/" + cohort, Map.of("capacity", live.size() + 1));
    school.student("extra" + site.calls()).post("/cohorts/" + cohort + "/enrollments");
    later(Duration.ofSeconds(2), () -> heldSeat().ifPresent(then));
  }

  private Optional<Enrollment> heldSeat() {
    return one(enrollments(each -> each.status() == EnrollmentStatus.PENDING_PAYMENT));
  }

  /** Pays at the gateway, and returns the charge's id. */
  String pay(String enrollmentId, Money amount) {
    String charge = gateway.bank().charge(enrollmentId, amount, Payment.Status.SUCCEEDED).id();
    gateway.announce(charge);
    return charge;
  }

  /** After at least that long, and at most twice as long. */
  void later(Duration delay, Runnable action) {
    world.after(delay.plus(world.upTo(delay)), action);
  }

  /** At once, or when every context has heard all that has happened so far. */
  void nowOrOnceHeard(Runnable action) {
    if (chance(3)) {
      action.run();
    } else {
      onceCalm(action, 30);
    }
  }

  private void onceCalm(Runnable action, int patience) {
    if (site.isCalm() || patience == 0) {
      action.run();
    } else {
      later(Duration.ofSeconds(2), () -> onceCalm(action, patience - 1));
    }
  }

  /** The enrollment's own student, if they have ever signed in. */
  Optional<Client> studentOf(Enrollment enrollment) {
    return Optional.ofNullable(enrollment.applicant().student())
        .map(Student::id)
        .map(school::student);
  }

  static String path(Enrollment enrollment) {
    return "/enrollments/" + enrollment.id();
  }

  /** Posts under a key, again while the answer is 503, and sometimes once more. */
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
    return options.isEmpty() ? Optional.empty() : Optional.of(pick(options));
  }

  <T> T pick(List<T> options) {
    return options.get(below(options.size()));
  }

  int below(int bound) {
    return world.random().nextInt(bound);
  }

  boolean chance(int oneIn) {
    return below(oneIn) == 0;
  }
}
