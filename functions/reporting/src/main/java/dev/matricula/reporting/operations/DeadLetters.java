package dev.matricula.reporting.operations;

import dev.matricula.contracts.enrollment.AccountId;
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

/** Keeps dead letters in the table, since a queue forgets them. */
public final class DeadLetters {
  /** The dead letters about one enrollment, and its tombstone. */
  public record LetterIndex(AccountId enrollmentId, List<String> letters, boolean erased) {}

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
    String id = Digest.hex(queue + delivery.messageId());
    DeadLetter letter = DeadLetter.of(id, queue, transactions.platform().now(), delivery.body());
    transactions.run(work -> keep(work, letter));
    transactions.log("ERROR", "dead_letter", Map.of("id", id, "queue", queue));
  }

  private static void keep(UnitOfWork work, DeadLetter letter) {
    if (work.find(DeadLetter.KIND, DeadLetter.key(letter.id())).isPresent()) {
      return;
    }
    AccountId about = letter.enrollmentId();
    if (about == null || !letter.body().contains("@")) {
      work.put(DeadLetter.KIND, letter);
      return;
    }
    LetterIndex index = index(work, about);
    List<String> named = letters(work, index).stream().map(DeadLetter::id).toList();
    if (index.erased() || named.size() >= NAMED_LIMIT) {
      work.put(DeadLetter.KIND, letter.erased());
    } else {
      work.put(DeadLetter.KIND, letter);
      work.put(INDEX, new LetterIndex(about, Lists.plus(named, letter.id()), false));
    }
  }

  /** Leaves a tombstone, so that no letter with a name can slip in behind the erasure. */
  public static void erase(UnitOfWork work, AccountId id) {
    letters(work, index(work, id)).forEach(letter -> work.put(DeadLetter.KIND, letter.erased()));
    work.put(INDEX, new LetterIndex(id, List.of(), true));
  }

  static DeadLetter get(UnitOfWork work, String id) {
    return Optional.of(id)
        .filter(Rules::isId)
        .flatMap(valid -> work.find(DeadLetter.KIND, DeadLetter.key(valid)))
        .orElseThrow(() -> Refusal.notFound("dead letter"));
  }

  static List<DeadLetter> first(UnitOfWork work, int limit) {
    return work.query(DeadLetter.KIND, Range.of(ALL.partitions(), limit));
  }

  /** Those that have not been redriven or discarded since. */
  private static List<DeadLetter> letters(UnitOfWork work, LetterIndex index) {
    return work.findAll(DeadLetter.KIND, index.letters().stream().map(DeadLetter::key).toList());
  }

  private static LetterIndex index(UnitOfWork work, AccountId id) {
    return work.find(INDEX, key(id)).orElse(new LetterIndex(id, List.of(), false));
  }

  private static Key key(AccountId id) {
    return new Key("dossier#" + id, "dossier");
  }
}
