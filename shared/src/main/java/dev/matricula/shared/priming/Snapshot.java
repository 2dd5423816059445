package dev.matricula.shared.priming;

import org.crac.Context;
import org.crac.Core;
import org.crac.Resource;

/** Runs a task before SnapStart takes its snapshot. The runtime holds this only weakly. */
public record Snapshot(Runnable before) implements Resource {
  public static final String INITIALIZATION = "AWS_LAMBDA_INITIALIZATION_TYPE";

  public void register() {
    Core.getGlobalContext().register(this);
  }

  @Override
  public void beforeCheckpoint(Context<? extends Resource> context) {
    before.run();
  }

  @Override
  public void afterRestore(Context<? extends Resource> context) {}
}
