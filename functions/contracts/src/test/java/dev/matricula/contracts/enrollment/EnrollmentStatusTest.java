package dev.matricula.contracts.enrollment;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnrollmentStatusTest {
  @ParameterizedTest
  @CsvSource({
    "REQUESTED, true, false",
    "WAITLISTED, true, false",
    "PENDING_PAYMENT, false, true",
    "CONFIRMED, false, true",
    "EXPIRED, false, false",
    "CANCELLED, false, false"
  })
  void aLiveEnrollmentEitherWaitsOrHoldsASeat(
      EnrollmentStatus status, boolean waits, boolean seated) {
    assertThat(List.of(status.waits(), status.holdsSeat(), status.isLive()))
        .containsExactly(waits, seated, waits || seated);
  }
}
