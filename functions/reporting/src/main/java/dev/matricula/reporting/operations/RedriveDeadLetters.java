package dev.matricula.reporting.operations;

import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.unitofwork.Transactions;
import java.util.List;

/** Sends dead letters back to the queues that they came from. */
final class RedriveDeadLetters {
  private static final int AT_ONCE = 500;

  record Outcome(int redriven, boolean more) {}

  private RedriveDeadLetters() {}

  static Outcome one(Transactions transactions, String id) {
    send(transactions, transactions.call(work -> DeadLetters.get(work, id)));
    return new Outcome(1, false);
  }

  static Outcome all(Transactions transactions) {
    List<DeadLetter> found = transactions.call(work -> DeadLetters.first(work, AT_ONCE + 1));
    List<DeadLetter> letters = Lists.first(found, AT_ONCE);
    transactions.platform().inParallel(letters, letter -> send(transactions, letter));
    return new Outcome(letters.size(), found.size() > letters.size());
  }

  /** Sent first and deleted after, so a crash between the two only repeats the message. */
  private static DeadLetter send(Transactions transactions, DeadLetter letter) {
    transactions.platform().queues().redrive(letter.queue(), letter.body());
    transactions.run(work -> work.delete(DeadLetter.KIND, letter));
    return letter;
  }
}
