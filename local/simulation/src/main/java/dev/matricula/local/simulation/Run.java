package dev.matricula.local.simulation;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.local.audit.Snapshot;
import dev.matricula.local.example.ExampleLms;
import dev.matricula.local.sandbox.Bank;
import dev.matricula.local.sandbox.StandIn;
import dev.matricula.local.simulation.oracle.Oracle;
import dev.matricula.local.world.Fault;
import dev.matricula.local.world.World;
import dev.matricula.reporting.operations.DeadLetter;
import dev.matricula.shared.json.Json;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One seed: some minutes of operations under faults, then time without, for all to come right. */
final class Run {
  private static final int OPENING_RUSH = 5;
  private static final int OPERATIONS = 30;
  private static final Duration BURST = Duration.ofMillis(20);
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
    this.oracle = new Oracle(new ProviderBooks(world.sandbox().providers()));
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
    Set<String> reached = new HashSet<>();
    for (Map<String, Object> line : world.logs()) {
      if (line.containsKey("resource")) {
        String route = line.get("method") + " " + line.get("resource");
        boolean accepted = line.get("status") instanceof Integer status && status < 400;
        reached.add((accepted ? route : "refused " + route).intern());
      }
    }
    world.messaging().published().forEach(event -> reached.add(event.type().intern()));
    return Set.copyOf(reached);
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
    List<StandIn> providers =
        stripe ? world.sandbox().providers() : List.of(world.sandbox().gateway());
    Actors actors = new Actors(world, state, oracle, providers);
    world.after(
        Duration.ZERO,
        () -> {
          Actors.COHORTS.forEach(cohort -> actors.offers.put(cohort, 1 + actors.below(3)));
          Offers.PROMOS.forEach((code, terms) -> actors.staff.put("/promo-codes/" + code, terms));
        });
    world.pass(Duration.ofSeconds(1));
    return actors;
  }

  /** Operations come in bursts, so that they race. */
  private void act(Actors actors, List<Operation> operations) {
    world.setFaultPolicy(faults);
    // Without faults, contexts hear of each other at once, and the oracle can be sure of more.
    if (actors.chance(6)) {
      faults.stop();
    }
    // A seed leaves out some operations and favours others, so that rare chains of them come up.
    List<Operation> weighted = new ArrayList<>();
    for (Operation operation : operations) {
      int copies = operation.weight() * (actors.chance(6) ? 5 : actors.below(2));
      weighted.addAll(Collections.nCopies(copies, operation));
    }
    for (int i = 0; i < OPENING_RUSH; i++) {
      world.within(BURST, () -> perform(actors, JoiningOperations.ENROLL));
    }
    Duration at = Duration.ZERO;
    for (int i = 0; i < OPERATIONS; i++) {
      Operation operation = actors.one(weighted).orElse(JoiningOperations.ENROLL);
      if (!actors.chance(3)) {
        at = world.upTo(actors.chance(2) ? FAULTY_TIME : FAULTY_TIME.dividedBy(4));
      }
      world.after(at.plus(world.upTo(BURST)), () -> perform(actors, operation));
    }
    for (int minute = 0; minute < FAULTY_TIME.toMinutes(); minute += 2) {
      world.pass(Duration.ofMinutes(2));
      sweep();
    }
    // Long enough for a provider to forget its idempotency keys.
    world.pass(actors.chance(10) ? Duration.ofDays(2) : Duration.ofSeconds(5));
  }

  /** Now and then twice at once, as after a double click. */
  private void perform(Actors actors, Operation operation) {
    if (actors.chance(6)) {
      world.after(Duration.ZERO, () -> operation.action().accept(actors));
    }
    operation.action().accept(actors);
    if (world.strikes(Fault.PROVIDER_OUTAGE)) {
      StandIn provider = actors.pick(actors.providers);
      provider.setDown(true);
      world.within(Duration.ofSeconds(actors.chance(8) ? 900 : 60), () -> provider.setDown(false));
    }
    if (world.strikes(Fault.STRAY_SAGA_COMMAND)) {
      world.within(Duration.ofMinutes(1), () -> sendStrayCommand(actors));
    }
  }

  /** Any command that a saga has sent, or one that it could send without the invoice's word. */
  private void sendStrayCommand(Actors actors) {
    String name = actors.pick(List.of("remind", "mark_closing", "confirm", "expire"));
    if (actors.chance(2)) {
      actors
          .one(world.machines().commands())
          .ifPresent(sent -> world.invoke(sent.function(), sent.input()));
    } else {
      actors
          .liveBooking()
          .map(
              each ->
                  Map.of(
                      "command", name, "enrollment_id", each.account(), "invoice_status", "open"))
          .ifPresent(command -> world.invoke("EnrollmentTasks", Json.write(command)));
    }
  }

  private void recover(Actors actors) {
    faults.stop();
    for (Duration wait : RECOVERY) {
      world.pass(wait);
      // With no invoice there was no checkout, so only a webhook can tell of such money.
      for (StandIn provider : actors.providers) {
        for (Bank.Charge charge : provider.bank().charges()) {
          if (state.ledger(new AccountId(charge.enrollmentId())).invoice() == null) {
            provider.announce(charge.id());
          }
        }
      }
      if (!state.all(DeadLetter.KIND).isEmpty()) {
        world.after(Duration.ZERO, () -> actors.staff.post("/ops/dead-letters/redrive"));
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
