package dev.matricula.local.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.Catalog;
import dev.matricula.local.world.Fault;
import dev.matricula.local.world.Wiring;
import dev.matricula.shared.outbox.EventType;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulationTest {
  private static final Simulation WHOLE = Simulation.of(null);

  private static List<String> breaches(List<Outcome> outcomes) {
    return outcomes.stream()
        .flatMap(
            outcome ->
                outcome.breaches().stream().map(breach -> "seed " + outcome.seed() + ": " + breach))
        .toList();
  }

  @Test
  void everyPromiseHoldsUnderEveryFault() {
    List<Outcome> outcomes = WHOLE.run(1, 800);
    assertThat(breaches(outcomes)).isEmpty();
    assertThat(outcomes).allMatch(outcome -> outcome.steps() >= 200);
    assertThat(outcomes.stream().flatMap(outcome -> outcome.faults().keySet().stream()).distinct())
        .containsExactlyInAnyOrder(Fault.values());
    assertThat(outcomes.stream().flatMap(outcome -> outcome.reached().stream()).distinct())
        .containsAll(everyEventAndEveryRouteThatChangesAnything());
    assertThat(Outcome.branchCounts(outcomes))
        .allSatisfy(
            (branch, seeds) ->
                assertThat(seeds).as(branch).isGreaterThanOrEqualTo(outcomes.size() / 40));
  }

  /** The ledger is held against each provider's own books, to the minor unit. */
  @Test
  void anyMixOfPaymentsRefundsChargebacksCancellationsAndDeadlinesBalances() {
    assertThat(breaches(new Simulation(Operation.MONEY, null).run(1, 200))).isEmpty();
  }

  @Test
  void aSeedReplaysExactly() {
    assertThat(WHOLE.trace(7))
        .hasSizeGreaterThan(200)
        .isEqualTo(WHOLE.trace(7))
        .isNotEqualTo(WHOLE.trace(8));
  }

  @ParameterizedTest
  @CsvSource({
    "VERSION_CHECK, (oracle|promise)",
    "CERTIFICATE_UNIQUENESS, promise 6",
    "REFUND_KEY, promise 3",
    "SWEEP, promise",
    "LISTING_BEFORE_EXPIRY, promise 4"
  })
  void withoutASafeguardAPromiseBreaks(Safeguard safeguard, String promise) {
    assertThat(
            LongStream.rangeClosed(1, 1000)
                .mapToObj(Simulation.of(safeguard)::run)
                .flatMap(outcome -> outcome.breaches().stream())
                .findFirst())
        .hasValueSatisfying(breach -> assertThat(breach).matches(promise + ".*"));
  }

  /** Each consumer also applies events by aggregate version, or is idempotent by its own keys. */
  @Test
  void withoutTheInboxMarkVersionsAndNaturalKeysCover() {
    assertThat(breaches(Simulation.of(Safeguard.INBOX_MARK).run(1, 100))).isEmpty();
  }

  /** Only a poison message leads to the dead letters' routes; RecoveryTest has those. */
  private static List<String> everyEventAndEveryRouteThatChangesAnything() {
    return Stream.concat(
            Catalog.all().stream().map(EventType::name),
            Wiring.TEMPLATE.endpoints().stream()
                .map(each -> each.method() + " " + each.resource())
                .filter(route -> route.startsWith("P") && !route.contains("dead-letters")))
        .toList();
  }
}
