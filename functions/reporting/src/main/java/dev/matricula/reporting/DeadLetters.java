package dev.matricula.reporting;

import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.store.Range;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.value.Lists;
import dev.matricula.shared.value.Refusal;
import dev.matricula.shared.value.Rules;
import dev.matricula.shared.work.UnitOfWork;
import dev.matricula.shared.work.Work;
import java.util.List;
import java.util.Optional;

/** Keeps dead letters in the table, since a queue forgets them, and sends them back on request. */
public final class DeadLetters {
  /** The dead letters about one enrollment, and its tombstone. */
  public record Dossier(EnrollmentId enrollmentId, List<String> letters, boolean erased) {}

  public static final Kind<Dossier> DOSSIER =
      Kind.of("dossier", Dossier.class, dossier -> key(dossier.enrollmentId()));

  static final Range ALL = Range.of("dead_letters", Integer.MAX_VALUE);

  /** An erasure cleans an enrollment's letters in one transaction, so no more may name it. */
  private static final int NAMED_LIMIT = 85;

  private DeadLetters() {}

  static void keep(Work work, DeadLetter letter) {
    if (work.find(DeadLetter.KIND, DeadLetter.key(letter.id())).isPresent()) {
      return;
    }
    Optional<Dossier> dossier =
        Optional.ofNullable(letter.enrollmentId()).map(id -> dossier(work, id));
    if (dossier.isEmpty() || !letter.body().contains("@")) {
      work.put(DeadLetter.KIND, letter);
      return;
    }
    List<String> named =
        work
            .findAll(
                DeadLetter.KIND, dossier.get().letters().stream().map(DeadLetter::key).toList())
            .stream()
            .map(DeadLetter::id)
            .toList();
    if (dossier.get().erased() || named.size() >= NAMED_LIMIT) {
      work.put(DeadLetter.KIND, letter.erased());
    } else {
      work.put(DeadLetter.KIND, letter);
      work.put(
          DOSSIER,
          new Dossier(dossier.get().enrollmentId(), Lists.plus(named, letter.id()), false));
    }
  }

  /** Leaves a tombstone, so that no letter with a name can slip in behind the erasure. */
  static void erase(Work work, EnrollmentId id) {
    List<Key> keys = dossier(work, id).letters().stream().map(DeadLetter::key).toList();
    work.findAll(DeadLetter.KIND, keys)
        .forEach(letter -> work.put(DeadLetter.KIND, letter.erased()));
    work.put(DOSSIER, new Dossier(id, List.of(), true));
  }

  static DeadLetter get(Work work, String id) {
    return Optional.of(id)
        .filter(Rules::isId)
        .flatMap(valid -> work.find(DeadLetter.KIND, DeadLetter.key(valid)))
        .orElseThrow(() -> Refusal.notFound("dead letter"));
  }

  /** Sent first and deleted after, so a crash between the two only repeats the message. */
  static void redrive(UnitOfWork unit, DeadLetter letter) {
    unit.platform().queues().redrive(letter.queue(), letter.body());
    unit.run(work -> work.delete(DeadLetter.key(letter.id())));
  }

  private static Dossier dossier(Work work, EnrollmentId id) {
    return work.find(DOSSIER, key(id)).orElse(new Dossier(id, List.of(), false));
  }

  private static Key key(EnrollmentId id) {
    return new Key("dossier#" + id, "dossier");
  }
}
