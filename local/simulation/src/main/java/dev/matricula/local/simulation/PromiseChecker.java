package dev.matricula.local.simulation;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentEvents;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.enrollment.RollCall;
import dev.matricula.contracts.enrollment.RollCallEvents;
import dev.matricula.contracts.operations.OutboxEvents;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.enrollment.order.Orders;
import dev.matricula.local.audit.Audit;
import dev.matricula.local.audit.Findings;
import dev.matricula.local.audit.LearningPromises;
import dev.matricula.local.audit.MoneyPromises;
import dev.matricula.local.audit.OrderPromises;
import dev.matricula.local.audit.SeatPromises;
import dev.matricula.local.audit.Snapshot;
import dev.matricula.local.simulation.oracle.Oracle;
import dev.matricula.local.simulation.oracle.Statement;
import dev.matricula.local.web.Client;
import dev.matricula.local.world.World;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.reporting.operations.DeadLetter;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.outbox.Outbox;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.store.Write;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Checks the "never" promises after every commit, and knows what only a history can show. */
final class PromiseChecker {
  private final World world;
  private final Snapshot state;
  private final Oracle oracle;
  private final Map<AccountId, Instant> acceptedAt = new HashMap<>();
  private final Map<AccountId, ProviderCheck.Hold> holds = new HashMap<>();
  private final Set<String> committedEvents = new HashSet<>();
  private final Map<Object, Integer> tellings = new HashMap<>();

  PromiseChecker(World world, Snapshot state, Oracle oracle) {
    this.oracle = oracle;
    this.world = world;
    this.state = state;
  }

  /** The state changes only in commits, so a check after each is a check after every step. */
  void afterCommit(List<Write> writes) {
    Findings findings = new Findings();
    Set<String> tables = new HashSet<>();
    List<Event> events = new ArrayList<>();
    List<Statement> statements = new ArrayList<>();
    for (Write write : writes) {
      tables.add(write.table());
      Item item = write.item();
      if (write.action() == Write.Action.DELETE) {
        state.remove(write.key());
      } else if (item != null && item.kind().equals(Outbox.EVENT.name())) {
        committedEvents.add(item.key().partition());
        events.add(Outbox.EVENT.read(item));
        countTelling(events.get(events.size() - 1), findings);
      } else if (item != null) {
        Optional<Booking> before = booking(item);
        state.put(item);
        state
            .find(Ledgers.KIND, item.key())
            .ifPresent(stored -> statements.add(Statements.of(stored.ledger())));
        booking(item).ifPresent(after -> follow(before.orElse(after), after, findings));
      }
    }
    if (tables.contains("EnrollmentTable")) {
      SeatPromises.always(state, each -> requireNonNull(acceptedAt.get(each.account())), findings);
      OrderPromises.always(state, findings);
    }
    if (tables.contains("EnrollmentTable") || tables.contains("PaymentsTable")) {
      MoneyPromises.always(state, findings);
    }
    if (tables.contains("CertificationTable")) {
      LearningPromises.always(state, findings);
    }
    failOnAny(findings);
    if (!events.isEmpty() || !statements.isEmpty()) {
      oracle.committed(events, statements, world.now());
    }
  }

  void atRest(Actors actors) {
    world.tables().items("OutboxTable").forEach(state::put);
    Findings findings = Audit.atRest(state, world.now());
    Set<String> published =
        world.messaging().published().stream()
            .filter(event -> !event.is(OutboxEvents.MEASURED))
            .map(Event::eventId)
            .collect(Collectors.toSet());
    boolean carried = published.equals(committedEvents);
    findings.require(carried, 7, "the bus", "has not carried exactly the events that committed");
    boolean drained = world.messaging().isIdle() && state.all(DeadLetter.KIND).isEmpty();
    findings.require(drained, 7, "a queue", "still holds a message");
    ProviderCheck.compare(actors, holds, findings);
    failOnAny(findings);
    Client staff = new Client(world::answer, World.API, actors.staff.headers());
    world.after(Duration.ZERO, () -> oracle.atRest(staff, world.now()));
    world.pass(Duration.ofMinutes(1));
  }

  private Optional<Booking> booking(Item item) {
    return Optional.<Booking>empty()
        .or(() -> state.find(Enrollments.KIND, item.key()))
        .or(() -> state.find(Orders.KIND, item.key()));
  }

  private void follow(Booking before, Booking after, Findings findings) {
    AccountId id = after.account();
    EnrollmentStatus was = before.stage().status();
    EnrollmentStatus is = after.stage().status();
    if (is != EnrollmentStatus.APPLIED) {
      acceptedAt.putIfAbsent(id, Collections.max(List.of(world.now(), after.joinedAt())));
    }
    if (after.stage() instanceof Stage.Held held) {
      holds.merge(
          id,
          new ProviderCheck.Hold(held.payBy(), Staging.firstPart(after).amount()),
          (first, last) -> new ProviderCheck.Hold(last.payBy(), first.asked()));
    }
    boolean reopened =
        after.sale().funds().reopenings() > before.sale().funds().reopenings()
            || after.stage().equals(new Stage.Reserved(true));
    boolean forward =
        was.isLive() ? is.compareTo(was) >= 0 || reopened : after.stage().equals(before.stage());
    findings.require(forward, 4, id, "went back from " + was + " to " + is);
  }

  /** A student is told of a cohort's changes no more often than it has changed. */
  private void countTelling(Event event, Findings findings) {
    if (event.is(RollCallEvents.CONTINUED)) {
      RollCall call = RollCallEvents.CONTINUED.read(event);
      boolean begins = call.announcement() != null && call.after() == null;
      tellings.merge(call.cohortId(), begins ? 1 : 0, Integer::sum);
    } else if (event.is(EnrollmentEvents.COHORT_CHANGED)) {
      CohortId cohort = EnrollmentEvents.COHORT_CHANGED.read(event).cohort().cohortId();
      int told = tellings.merge(List.of(cohort, event.aggregateId()), 1, Integer::sum);
      boolean once = told <= tellings.getOrDefault(cohort, 0);
      findings.require(once, 7, event.aggregateId(), "was told twice of one change to its cohort");
    }
  }

  private static void failOnAny(Findings findings) {
    if (!findings.breaches().isEmpty()) {
      throw new AssertionError(String.join("\n", findings.breaches()));
    }
  }
}
