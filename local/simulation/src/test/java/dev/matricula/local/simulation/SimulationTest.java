package dev.matricula.local.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.enrollment.domain.Booking;
import dev.matricula.local.world.Fault;
import dev.matricula.local.world.Wiring;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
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
    List<Outcome> outcomes = WHOLE.run(1, 600);
    assertThat(breaches(outcomes)).isEmpty();
    assertThat(outcomes).allMatch(outcome -> outcome.steps() >= 200);
    assertThat(outcomes.stream().flatMap(outcome -> outcome.faults().keySet().stream()).distinct())
        .containsExactlyInAnyOrder(Fault.values());
    List<String> reached =
        outcomes.stream().flatMap(outcome -> outcome.reached().stream()).distinct().toList();
    assertThat(reached).containsAll(eventsThatAContextActsOn());
    // The oracle asks for an enrollment's certificate only where there must be none.
    Operation graduate = Operation.onPaidSeat(1, SimulationTest::completeAndReadCertificate);
    List<Outcome> graduations = new Simulation(List.of(graduate), null).run(1, 10);
    assertThat(breaches(graduations)).isEmpty();
    List<String> succeeded = new ArrayList<>(reached);
    graduations.forEach(outcome -> succeeded.addAll(outcome.reached()));
    assertThat(reached)
        .as("each route that is refused must also succeed")
        .filteredOn(each -> each.startsWith("refused "))
        .map(each -> each.substring("refused ".length()))
        .isNotEmpty()
        .isSubsetOf(succeeded);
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
    "OUTBOX, (oracle|promise)",
    "INBOX_MARK, promise 7.*told twice",
    "SAGA, (oracle|promise)",
    "VERSION_CHECK, (oracle|promise)",
    "CERTIFICATE_UNIQUENESS, promise 6",
    "REFUND_KEY, promise 3",
    "SWEEP, promise",
    "LISTING_BEFORE_EXPIRY, promise 4"
  })
  void withoutASafeguardAPromiseBreaks(Safeguard safeguard, String promise) {
    assertThat(
            LongStream.rangeClosed(1, 200)
                .mapToObj(Simulation.of(safeguard)::run)
                .flatMap(outcome -> outcome.breaches().stream())
                .findFirst())
        .hasValueSatisfying(breach -> assertThat(breach).matches(promise + ".*"));
  }

  private static void completeAndReadCertificate(Actors actors, Booking booking) {
    String path = Actors.path(booking);
    actors.staff.post(path + "/completion");
    actors.nowOrOnceHeard(() -> actors.staff.get(path + "/certificate"));
  }

  /** An event that is only reported and passed on takes the same path as any other. */
  private static List<String> eventsThatAContextActsOn() {
    return Wiring.TEMPLATE.queues().values().stream()
        .filter(queue -> !List.of("ReportingQueue", "WebhooksQueue").contains(queue.id()))
        .flatMap(queue -> queue.hears().stream())
        .toList();
  }
}
