package dev.matricula.enrollment.line;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.unitofwork.Transactions;
import java.time.Duration;

/**
 * Moves a cohort's line until a consistent read finds nothing to do. It needs no inbox entry and
 * always starts from the head, so it may crash or be repeated at any point.
 */
public final class AdmitFromLine {
  private static final Duration WAIT_FOR_ARRIVALS = Duration.ofMillis(100);

  private AdmitFromLine() {}

  public static void handle(Transactions transactions, CohortId id) {
    while (true) {
      AdmissionRound.Outcome outcome =
          transactions.call(work -> new AdmissionRound(work, id).run());
      if (outcome == AdmissionRound.Outcome.NOTHING_LEFT) {
        return;
      }
      if (!transactions.hasTimeFor(WAIT_FOR_ARRIVALS)) {
        throw new Unavailable("The line is still moving"); // the wake-up comes again
      }
      if (outcome == AdmissionRound.Outcome.TOO_EARLY) {
        transactions.platform().sleep(WAIT_FOR_ARRIVALS);
      }
    }
  }
}
