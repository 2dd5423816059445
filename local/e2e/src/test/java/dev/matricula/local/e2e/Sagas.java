package dev.matricula.local.e2e;

import dev.matricula.local.stack.SamTemplate;
import dev.matricula.local.stack.Stack;
import dev.matricula.local.stack.Tables;
import dev.matricula.local.stories.Demo;
import dev.matricula.local.web.School;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.sfn.SfnClient;
import software.amazon.awssdk.services.sfn.model.ExecutionListItem;
import software.amazon.awssdk.services.sfn.model.HistoryEvent;
import software.amazon.awssdk.services.sfn.model.HistoryEventType;

/** What Step Functions knows of the sagas. An enrollment goes by its path. */
public final class Sagas {
  private final SfnClient sfn;
  private final String machine;
  private final String timer;

  public Sagas(Stack stack) {
    sfn = stack.account().aws().client(SfnClient.builder());
    Map<String, String> machines =
        Tables.physicalIds(
            stack.account().aws(), SamTemplate.STACK, "AWS::StepFunctions::StateMachine");
    machine = machines.get("Saga");
    timer = machines.get("Timer");
  }

  /** The enrollment's first execution and any that the sweep has started in its place. */
  public List<ExecutionListItem> executions(String enrollment) {
    return sfn.listExecutionsPaginator(list -> list.stateMachineArn(machine)).executions().stream()
        .filter(execution -> execution.name().startsWith(School.idOf(enrollment)))
        .toList();
  }

  /** The number of timers that have been set for the enrollment. */
  public long timers(String enrollment) {
    return sfn.listExecutionsPaginator(list -> list.stateMachineArn(timer)).executions().stream()
        .map(each -> sfn.describeExecution(get -> get.executionArn(each.executionArn())).input())
        .filter(input -> input.contains(School.idOf(enrollment)))
        .count();
  }

  /** Waits for the first execution to succeed, and returns the states that it went through. */
  public List<String> states(String enrollment) {
    return await(enrollment, HistoryEventType.EXECUTION_SUCCEEDED).stream()
        .filter(event -> event.stateEnteredEventDetails() != null)
        .map(event -> event.stateEnteredEventDetails().name())
        .toList();
  }

  /** The same for the execution that undoes an order which has ended. */
  List<String> statesOfUndoing(String order) {
    return states(order + "-undo");
  }

  /** Waits until the first execution's history has such an event, and returns the history. */
  List<HistoryEvent> await(String enrollment, HistoryEventType type) {
    Demo.await(() -> executions(enrollment), started -> !started.isEmpty());
    String arn = machine.replace(":stateMachine:", ":execution:") + ":" + School.idOf(enrollment);
    return Demo.await(
        () ->
            sfn.getExecutionHistoryPaginator(get -> get.executionArn(arn)).events().stream()
                .toList(),
        events -> events.stream().anyMatch(event -> event.type() == type));
  }

  void signal(String token, String turn) {
    sfn.sendTaskSuccess(success -> success.taskToken(token).output("{\"turn\": \"" + turn + "\"}"));
  }
}
