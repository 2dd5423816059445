package dev.matricula.reporting.operations;

import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.shared.kernel.Digest;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Rules;
import dev.matricula.shared.queue.Delivery;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.store.Range;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Keeps dead letters in the table, since a queue forgets them, and sends them back on request. */
public final class DeadLetters {
  /** The dead letters about one enrollment, and its tombstone. */
  public record LetterIndex(EnrollmentId enrollmentId, List<String> letters, boolean erased) {}

  public static final Kind<LetterIndex> INDEX =
      Kind.of("dossier", LetterIndex.class, index -> key(index.enrollmentId()));

  /** A dead-letter queue is named as its queue, with this ending. */
  public static final String SUFFIX = "-dead";

  static final Range ALL = Range.of("dead_letters", Integer.MAX_VALUE);

  /** An erasure cleans an enrollment's letters in one transaction, so no more may name it. */
  private static final int NAMED_LIMIT = 85;

  private DeadLetters() {}

  public static void receive(Transactions transactions, Delivery delivery) {
    String queue = delivery.queue().substring(0, delivery.queue().length() - SUFFIX.length());
    DeadLetter letter =
        DeadLetter.of(
            Digest.hex(queue + delivery.messageId()),
            queue,
            transactions.platform().now(),
            delivery.body());
    transactions.run(work -> keep(work, letter));
    transactions.log("ERROR", "dead_letter", Map.of("id", letter.id(), "queue", queue));
  }

  private static void keep(UnitOfWork work, DeadLetter letter) {
    if (work.find(DeadLetter.KIND, DeadLetter.key(letter.id())).isPresent()) {
      return;
    }
    Optional<LetterIndex> index =
        Optional.ofNullable(letter.enrollmentId()).map(id -> index(work, id));
    if (index.isEmpty() || !letter.body().contains("@")) {
      work.put(DeadLetter.KIND, letter);
      return;
    }
    List<String> named =
        work
            .findAll(DeadLetter.KIND, index.get().letters().stream().map(DeadLetter::key).toList())
            .stream()
            .map(DeadLetter::id)
            .toList();
    if (index.get().erased() || named.size() >= NAMED_LIMIT) {
      work.put(DeadLetter.KIND, letter.erased());
    } else {
      work.put(DeadLetter.KIND, letter);
      work.put(
          INDEX,
          new LetterIndex(index.get().enrollmentId(), Lists.plus(named, letter.id()), false));
    }
  }

  /** Leaves a tombstone, so that no letter with a name can slip in behind the erasure. */
  public static void erase(UnitOfWork work, EnrollmentId id) {
    List<Key> keys = index(work, id).letters().stream().map(DeadLetter::key).toList();
    work.findAll(DeadLetter.KIND, keys)
        .forEach(letter -> work.put(DeadLetter.KIND, letter.erased()));
    work.put(INDEX, new LetterIndex(id, List.of(), true));
  }

  static DeadLetter get(UnitOfWork work, String id) {
    return Optional.of(id)
        .filter(Rules::isId)
        .flatMap(valid -> work.find(DeadLetter.KIND, DeadLetter.key(valid)))
        .orElseThrow(() -> Refusal.notFound("dead letter"));
  }

  /** Sent first and deleted after, so a crash between the two only repeats the message. */
  static void redrive(Transactions transactions, DeadLetter letter) {
    transactions.platform().queues().redrive(letter.queue(), letter.body());
    transactions.run(work -> work.delete(DeadLetter.key(letter.id())));
  }

  private static LetterIndex index(UnitOfWork work, EnrollmentId id) {
    return work.find(INDEX, key(id)).orElse(new LetterIndex(id, List.of(), false));
  }

  private static Key key(EnrollmentId id) {
    return new Key("dossier#" + id, "dossier");
  }
}
