package dev.matricula.enrollment.line;

import dev.matricula.contracts.enrollment.CohortFacts;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.shared.kernel.Digest;
import dev.matricula.shared.queue.EventFunction.Message;
import dev.matricula.shared.saga.Command;
import dev.matricula.shared.saga.Workflows;
import dev.matricula.shared.unitofwork.Transactions;
import java.time.Instant;

/** Sets a timer that moves a cohort's line at closing time, which sends home those who wait. */
public record ScheduleClosing(Workflows workflows) {

  public static final Command<Admit> ADMIT = Command.of("admit", Admit.class);

  public record Admit(CohortId cohortId) {}

  public void handle(Transactions transactions, Message<CohortFacts> updated) {
    CohortId id = updated.data().cohortId();
    Instant now = transactions.platform().now();
    Workflows.Timer timer = Workflows.Timer.after(updated.data().closesAt(), ADMIT, new Admit(id));
    if (timer.isWorthSetting(now)) {
      workflows.startTimer(Digest.hex(id + "@" + timer.at()), timer);
    }
  }
}
