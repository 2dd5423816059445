package dev.matricula.shared.unitofwork;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.shared.kernel.Unavailable;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.awscore.exception.AwsErrorDetails;
import software.amazon.awssdk.awscore.exception.AwsServiceException;

class FailuresTest {
  @Test
  void onlyOurOwnMessagesAndAwsCodesAreLogged() {
    Throwable aws =
        AwsServiceException.builder()
            .message("ann@example.com")
            .awsErrorDetails(AwsErrorDetails.builder().errorCode("MessageRejected").build())
            .cause(new IllegalStateException("bob@example.com"))
            .build();
    assertThat(Failures.describe(new Unavailable("SES is down", aws)).get("error").toString())
        .contains("SES is down", "MessageRejected", "IllegalStateException")
        .doesNotContain("@");
  }

  @Test
  void aLongChainIsCutAndOnlyOurFramesAreKept() {
    Throwable chain =
        Stream.iterate(new RuntimeException(), RuntimeException::new)
            .skip(9)
            .findFirst()
            .orElseThrow();
    assertThat((List<?>) Failures.describe(chain).get("error")).hasSize(5);
    assertThat((List<?>) Failures.describe(chain).get("at"))
        .isNotEmpty()
        .allMatch(frame -> frame.toString().contains("dev.matricula"));
  }
}
