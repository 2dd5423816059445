package dev.matricula.local.simulation;

import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.local.audit.Snapshot;
import dev.matricula.local.example.ExampleLms;
import dev.matricula.local.sandbox.StandIn;
import dev.matricula.local.simulation.oracle.Oracle;
import dev.matricula.local.world.Fault;
import dev.matricula.local.world.Machines;
import dev.matricula.local.world.World;
import dev.matricula.reporting.operations.DeadLetter;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.outbox.Event;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One seed: some minutes of deeds in a storm, then calm, in which everything must come right. */
final class Run {
  private static final int OPENING_RUSH = 5;
  private static final int OPERATIONS = 26;
  private static final Duration FAULTY_TIME = Duration.ofMinutes(6);

  /** Time for retries, then for rescues, then for the slowest debit and reconciliation's gaps. */
  private static final List<Duration> RECOVERY =
      List.of(
          Duration.ofMinutes(4),
          Duration.ofHours(1),
          Duration.ofHours(3),
          Duration.ofDays(24),
          Duration.ofHours(1));

  private final long seed;
  private final World world;
  private final RandomFaults faults;
  private final Snapshot state = new Snapshot();
  private final boolean sweeps;
  private final Oracle oracle;

  Run(long seed, @Nullable Safeguard without, @Nullable List<String> trace) {
    this.seed = seed;
    this.world = new World(seed);
    this.faults = new RandomFaults(world, trace);
    this.oracle =
        new Oracle(payment -> Statements.isOnTheBooks(world.sandbox().providers(), payment));
    this.sweeps = without != Safeguard.SWEEP;
    if (without != null) {
      without.removeFrom(world);
    }
  }

  Outcome play(List<Operation> operations) {
    PromiseChecker checker = new PromiseChecker(world, state, oracle);
    world.store().watch(checker::afterCommit);
    List<String> breaches = List.of();
    try {
      Actors actors = setUp();
      act(actors, operations);
      recover(actors);
      checker.atRest(actors);
    } catch (AssertionError breach) {
      breaches = String.valueOf(breach.getMessage()).lines().toList();
      breaches.forEach(line -> faults.note(() -> "BREACH " + line));
    }
    return new Outcome(
        seed, world.scheduler().steps(), faults.struck(), reached(), oracle.reached(), breaches);
  }

  private Set<String> reached() {
    Stream<String> routes =
        world.logs().stream()
            .filter(line -> line.containsKey("resource"))
            .map(
                line ->
                    (line.get("status") instanceof Integer status && status < 400 ? "" : "refused ")
                        + line.get("method")
                        + " "
                        + line.get("resource"));
    return Stream.concat(routes, world.messaging().published().stream().map(Event::type))
        .map(String::intern)
        .collect(Collectors.toUnmodifiableSet());
  }

  private Actors setUp() {
    boolean stripe = world.random().nextInt(3) == 0;
    if (!stripe) {
      world.secrets().remove(world.sandbox().stripe().secretName());
    }
    if (world.random().nextInt(10) == 0) {
      world.parameters().put("WebhookEndpoints", "https://lms.test/hook access.*");
      String key = world.newId();
      world.secrets().put("WebhookSecret", Json.write(Map.of("key", key)));
      world.hosts().put("lms.test", new ExampleLms("whsec_" + key));
    }
    Actors actors =
        new Actors(
            world,
            state,
            oracle,
            stripe ? world.sandbox().providers() : List.of(world.sandbox().gateway()));
    world
        .scheduler()
        .after(
            Duration.ZERO,
            () -> {
              Actors.COHORTS.forEach(cohort -> actors.putCohort(cohort, 1 + actors.below(3)));
              Actors.PROMOS.forEach(
                  (code, terms) -> actors.staff.put("/promo-codes/" + code, terms));
            });
    world.pass(Duration.ofSeconds(1));
    return actors;
  }

  /** Deeds come in bursts, so that they race. */
  private void act(Actors actors, List<Operation> operations) {
    world.setFaultPolicy(faults);
    // Without faults, contexts hear of each other at once, and the oracle can be sure of more.
    if (actors.chance(6)) {
      faults.stop();
    }
    // A seed leaves out some deeds and favours others, so that rare chains of them come up.
    List<Operation> weighted =
        operations.stream()
            .flatMap(
                operation ->
                    Collections.nCopies(
                        operation.weight() * (actors.chance(6) ? 5 : actors.below(2)), operation)
                        .stream())
            .toList();
    Duration at = Duration.ZERO;
    for (int i = 0; i < OPENING_RUSH + OPERATIONS; i++) {
      Operation operation =
          i < OPENING_RUSH
              ? SchoolOperations.ENROLL
              : actors.one(weighted).orElse(SchoolOperations.ENROLL);
      at =
          i < OPENING_RUSH || actors.chance(3)
              ? at
              : world.upTo(actors.chance(2) ? FAULTY_TIME : FAULTY_TIME.dividedBy(4));
      world
          .scheduler()
          .after(
              at.plus(world.upTo(Duration.ofMillis(20))),
              () -> {
                if (actors.chance(6)) {
                  world.scheduler().after(Duration.ZERO, () -> operation.action().accept(actors));
                }
                operation.action().accept(actors);
                injectFaults(actors);
              });
    }
    for (int minute = 0; minute < FAULTY_TIME.toMinutes(); minute += 2) {
      world.pass(Duration.ofMinutes(2));
      sweep();
    }
    // Long enough for a provider to forget its idempotency keys.
    world.pass(actors.chance(10) ? Duration.ofDays(2) : Duration.ofSeconds(5));
  }

  private void injectFaults(Actors actors) {
    if (world.strikes(Fault.PROVIDER_OUTAGE)) {
      StandIn provider = actors.one(actors.providers).orElseThrow();
      provider.setDown(true);
      world
          .scheduler()
          .after(
              world.upTo(Duration.ofSeconds(actors.chance(8) ? 900 : 60)),
              () -> provider.setDown(false));
    }
    if (world.strikes(Fault.STRAY_SAGA_COMMAND)) {
      world
          .scheduler()
          .after(
              world.upTo(Duration.ofMinutes(1)),
              () ->
                  strayCommand(actors)
                      .ifPresent(stray -> world.invoke(stray.function(), stray.input())));
    }
  }

  /**
   * Any command that a saga has ever sent, or one that it could send without the invoice's word.
   */
  private Optional<Machines.Command> strayCommand(Actors actors) {
    String command =
        actors.one(List.of("remind", "mark_closing", "confirm", "expire")).orElseThrow();
    return actors.chance(2)
        ? actors.one(world.machines().commands())
        : actors
            .anyEnrollment()
            .map(
                each ->
                    new Machines.Command(
                        "EnrollmentTasks",
                        Json.write(
                            Map.of(
                                "command",
                                command,
                                "enrollment_id",
                                each.id(),
                                "invoice_status",
                                "open"))));
  }

  private void recover(Actors actors) {
    faults.stop();
    for (Duration wait : RECOVERY) {
      world.pass(wait);
      // With no invoice there was no checkout, so only a webhook can tell of such money.
      actors.providers.forEach(
          provider ->
              provider.bank().charges().stream()
                  .filter(
                      charge ->
                          state.ledger(new EnrollmentId(charge.enrollmentId())).invoice() == null)
                  .forEach(charge -> provider.announce(charge.id())));
      if (!state.all(DeadLetter.KIND).isEmpty()) {
        world
            .scheduler()
            .after(Duration.ZERO, () -> actors.staff.post("/ops/dead-letters/redrive"));
      }
      sweep();
    }
    world.pass(Duration.ofHours(1));
  }

  private void sweep() {
    if (sweeps) {
      world.sweep();
    }
  }
}
