package dev.matricula.enrollment.saga;

import dev.matricula.shared.json.Json;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.saga.Workflows;
import software.amazon.awssdk.services.sfn.SfnClient;
import software.amazon.awssdk.services.sfn.model.ExecutionAlreadyExistsException;
import software.amazon.awssdk.services.sfn.model.InvalidTokenException;
import software.amazon.awssdk.services.sfn.model.TaskDoesNotExistException;
import software.amazon.awssdk.services.sfn.model.TaskTimedOutException;

/** Workflows on Step Functions. */
public record StepFunctions(SfnClient client, Platform platform) implements Workflows {
  public static Workflows of(Platform platform) {
    return platform.connect(
        Workflows.class, aws -> new StepFunctions(aws.client(SfnClient.builder()), platform));
  }

  @Override
  public void startSaga(String name, Object input) {
    start("SAGA", name, input);
  }

  @Override
  public void startTimer(String name, Timer input) {
    start("TIMER", name, input);
  }

  @Override
  public void resume(String token, Object signal) {
    try {
      client.sendTaskSuccess(success -> success.taskToken(token).output(Json.write(signal)));
    } catch (TaskTimedOutException | TaskDoesNotExistException | InvalidTokenException over) {
      // That wait has ended. If the saga waits again, it looks at the state first.
    }
  }

  private void start(String machine, String name, Object input) {
    try {
      client.startExecution(
          start ->
              start.stateMachineArn(platform.setting(machine)).name(name).input(Json.write(input)));
    } catch (ExecutionAlreadyExistsException started) {
      // The name is what makes starting idempotent.
    }
  }
}
