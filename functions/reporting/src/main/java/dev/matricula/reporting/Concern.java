package dev.matricula.reporting;

import dev.matricula.shared.events.InvoiceStatus;
import dev.matricula.shared.events.LedgerFacts;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.value.Money;
import dev.matricula.shared.work.Work;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** An enrollment whose money staff should watch, listed for as long as that is so. */
public record Concern(Topic topic, EnrollmentId enrollmentId, Instant since, List<Money> amounts) {
  public enum Topic {
    REFUND_OWED,
    UNMATCHED
  }

  public static final Kind<Concern> KIND =
      Kind.of("concern", Concern.class, concern -> key(concern.topic(), concern.enrollmentId()));

  static Key key(Topic topic, EnrollmentId id) {
    return new Key(partition(topic), id.value());
  }

  static String partition(Topic topic) {
    return "concerns#" + Json.word(topic);
  }

  static List<Key> keys(EnrollmentId id) {
    return Stream.of(Topic.values()).map(topic -> key(topic, id)).toList();
  }

  static void review(Work work, Standing standing) {
    boolean unmatched =
        standing.funds() != null && standing.funds().status() == InvoiceStatus.UNMATCHED;
    list(work, Topic.REFUND_OWED, standing, LedgerFacts.Balance::owed);
    list(work, Topic.UNMATCHED, standing, sums -> unmatched ? sums.kept() : 0);
  }

  private static void list(
      Work work, Topic topic, Standing standing, ToLongFunction<LedgerFacts.Balance> figure) {
    List<Money> amounts =
        standing.balances().stream()
            .filter(sums -> figure.applyAsLong(sums) > 0)
            .map(
                sums -> new Money(Math.min(figure.applyAsLong(sums), Money.LIMIT), sums.currency()))
            .toList();
    Optional<Concern> listed = work.find(KIND, key(topic, standing.id()));
    if (!amounts.isEmpty()) {
      work.put(
          KIND,
          new Concern(
              topic, standing.id(), listed.map(Concern::since).orElse(work.now()), amounts));
    } else if (listed.isPresent()) {
      work.delete(key(topic, standing.id()));
    }
  }
}
