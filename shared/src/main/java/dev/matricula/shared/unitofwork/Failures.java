package dev.matricula.shared.unitofwork;

import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Unavailable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.awscore.exception.AwsServiceException;

/** Describes a failure for the log. Only our own messages go in: others may quote an address. */
public final class Failures {
  private Failures() {}

  public static Map<String, Object> describe(Throwable failure) {
    List<String> causes = new ArrayList<>();
    for (Throwable cause = failure; cause != null && causes.size() < 5; cause = cause.getCause()) {
      causes.add(cause.getClass().getName() + detail(cause));
    }
    List<String> frames =
        Arrays.stream(failure.getStackTrace())
            .map(StackTraceElement::toString)
            .filter(frame -> frame.contains("dev.matricula"))
            .limit(8)
            .toList();
    return Map.of("error", causes, "at", frames);
  }

  private static String detail(Throwable cause) {
    if (cause instanceof Unavailable || cause instanceof Refusal) {
      return ": " + cause.getMessage();
    }
    return cause instanceof AwsServiceException aws && aws.awsErrorDetails() != null
        ? ": " + aws.awsErrorDetails().errorCode()
        : "";
  }
}
