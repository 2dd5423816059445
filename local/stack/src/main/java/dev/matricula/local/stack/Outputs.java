package dev.matricula.local.stack;

import dev.matricula.local.web.CannotRun;
import dev.matricula.shared.platform.Aws;
import java.util.Set;
import software.amazon.awssdk.services.cloudformation.CloudFormationClient;
import software.amazon.awssdk.services.cloudformation.model.Output;
import software.amazon.awssdk.services.cloudformation.model.Parameter;
import software.amazon.awssdk.services.cloudformation.model.Stack;
import software.amazon.awssdk.services.cloudformation.model.StackStatus;

/** What CloudFormation says of a deployed stack. */
public record Outputs(Stack stack) {
  public static Outputs of(Aws aws, String name) {
    try (CloudFormationClient cloudFormation = aws.client(CloudFormationClient.builder())) {
      return new Outputs(
          cloudFormation.describeStacks(describe -> describe.stackName(name)).stacks().get(0));
    }
  }

  public String get(String key) {
    return stack.outputs().stream()
        .filter(output -> output.outputKey().equals(key))
        .map(Output::outputValue)
        .findFirst()
        .orElseThrow(
            () -> new CannotRun("the stack has no output " + key + "; it is " + status() + "."));
  }

  public String parameter(String key) {
    return stack.parameters().stream()
        .filter(parameter -> parameter.parameterKey().equals(key))
        .map(Parameter::parameterValue)
        .findFirst()
        .orElseThrow();
  }

  public String status() {
    return stack.stackStatusAsString();
  }

  public boolean isDeployed() {
    return Set.of(StackStatus.CREATE_COMPLETE, StackStatus.UPDATE_COMPLETE)
        .contains(stack.stackStatus());
  }
}
