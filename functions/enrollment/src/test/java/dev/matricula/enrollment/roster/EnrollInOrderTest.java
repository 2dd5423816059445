package dev.matricula.enrollment.roster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.shared.testkit.Answer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A long roster takes many transactions. */
class EnrollInOrderTest extends RosterUploads {
  private static List<String> addresses(int count) {
    return IntStream.range(0, count).mapToObj(n -> "s" + n + "@example.com").toList();
  }

  @Test
  void rowsJoinTheLineInTheirOrderAndWhoeverEnrollsAfterTheReplyIsBehindThem() {
    given(upload(people("s", 130), ""), enroll("s130"));

    assertThat(enrolled("student.email")).isEqualTo(addresses(131));
    assertThat(enrolled("status").lastIndexOf("pending_payment")).isEqualTo(19);
    assertThat(enrolled("position").subList(20, 131))
        .isEqualTo(IntStream.rangeClosed(1, 111).mapToObj(String::valueOf).toList());
  }

  /** Admission would otherwise seat the rows of whichever transaction commits first. */
  @ParameterizedTest
  @CsvSource({"14, 0", "15, 800"})
  void rowsThatTakeSeveralTransactionsAreDatedAhead(int count, long millis) {
    Instant ahead = platform.now().plusMillis(millis);

    upload(people("s", count), "");

    assertThat(enrolled("created_at")).first().isEqualTo(ahead.toString());
  }

  @Test
  void rowsWithAPromoCodeAllGetInThoughFewerOfThemFitATransaction() {
    String csv =
        "email,name,promo_code\n" + String.join(",Ann,half\n", addresses(30)) + ",Ann,half";

    given(
        staff().put("/promo-codes/half", Map.of("percent_off", 50, "max_uses", 30)),
        upload(csv, ""));

    assertThat(enrolled("student.email")).isEqualTo(addresses(30));
  }

  @Test
  void whenTimeRunsOutTheRemainingRowsAreRejectedAndTheNextRunTakesThem() {
    platform.memory.watch(writes -> after(Duration.ofMillis(3400)));

    Answer first = upload(people("s", 113), "").expect(200);

    assertThat(first.text("items.111.result")).isEqualTo("enrolled");
    assertThat(first.text("items.112.reason")).contains("Time ran out");
    assertThat(upload(people("s", 113), "").text("items.112.result")).isEqualTo("enrolled");
  }
}
