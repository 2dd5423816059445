package dev.matricula.enrollment.roster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.shared.testkit.Answer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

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
