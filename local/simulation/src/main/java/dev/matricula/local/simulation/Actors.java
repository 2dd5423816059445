package dev.matricula.local.simulation;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Order;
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
import java.util.function.Predicate;

/** Who and what there is in one run. It reads the true state to aim operations well. */
final class Actors {
  static final List<String> COHORTS = List.of("a", "b");
  static final List<String> STUDENTS = List.of("ann", "bob", "cy", "di", "ed");
  static final Money PRICE = new Money(1000, "EUR");

  final World world;
  final Snapshot state;
  final School school;
  final Client staff;
  final StandIn gateway;
  final List<StandIn> providers;
  final Offers offers;
  final Staging staging = new Staging(this);

  /** Each staff refund's reason is unique, and maps to the amount that was asked for. */
  final Map<String, Long> staffRefunds = new HashMap<>();

  private final ObservedSite site;
  private int strangers;

  Actors(World world, Snapshot state, Oracle oracle, List<StandIn> providers) {
    this.world = world;
    this.state = state;
    this.site = new ObservedSite(world, state, oracle);
    this.gateway = world.sandbox().gateway();
    this.providers = providers;
    this.school = School.at(site, World.API, World.SANDBOX, world::now);
    this.staff = school.staff();
    this.offers = new Offers(this);
  }

  /** Most of the crowd goes to one cohort, so that it meets there. */
  String cohort() {
    return COHORTS.get(chance(4) ? 1 : 0);
  }

  String student() {
    return pick(STUDENTS);
  }

  /** Someone whom the run has not met. */
  String stranger() {
    return "extra" + ++strangers;
  }

  /** One of the students who is not in that cohort, or else a stranger. */
  String outsider(String cohort) {
    Predicate<Enrollment> there = each -> each.isLive() && each.cohortId().value().equals(cohort);
    return one(STUDENTS.stream()
            .filter(each -> enrollmentsOf(each).stream().noneMatch(there))
            .toList())
        .orElseGet(this::stranger);
  }

  List<Enrollment> enrollments(Predicate<Enrollment> which) {
    return state.all(Enrollments.KIND).stream().filter(which).toList();
  }

  /** One with that status if there is one, and now and then any other. */
  <T extends Booking> Optional<T> mostly(EnrollmentStatus wanted, List<T> all) {
    return one(all.stream().filter(each -> each.stage().status() == wanted).toList())
        .filter(found -> !chance(6))
        .or(() -> one(all));
  }

  Optional<Booking> liveBooking() {
    return one(state.bookings().stream().filter(Booking::isLive).toList());
  }

  Booking current(Booking earlier) {
    return state.booking(earlier.account()).orElseThrow();
  }

  List<Enrollment> enrollmentsOf(String student) {
    return enrollments(owns(student)::test);
  }

  List<Booking> bookingsOf(String student) {
    return state.bookings().stream().filter(owns(student)).toList();
  }

  private static Predicate<Booking> owns(String student) {
    PersonKey key = PersonKey.of(new EmailAddress(School.addressOf(student)));
    return each -> each.applicant().keys().contains(key);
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

  /** The student or the buyer, unless they have been erased. */
  Optional<Client> studentOf(Booking booking) {
    return nameOf(booking).map(school::student);
  }

  /** Someone who has never signed in would do so under their address. */
  static Optional<String> nameOf(Booking booking) {
    return Optional.ofNullable(booking.applicant().student())
        .map(each -> requireNonNullElse(each.id(), each.email().value().replaceFirst("@.*", "")));
  }

  static String path(Booking booking) {
    return (booking instanceof Order ? "/orders/" : "/enrollments/") + booking.account();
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
