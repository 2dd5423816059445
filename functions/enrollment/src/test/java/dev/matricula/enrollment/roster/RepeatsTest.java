package dev.matricula.enrollment.roster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.shared.testkit.Answer;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One person in several rows. */
class RepeatsTest extends RosterUploads {
  private static final String ANN =
      "email,name,paid,student_id,locale,promo_code\nann@example.com,Ann Lee,no,ann,en,\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ANN@example.com,Ann Lee,yes,ann,en, | disagree on paid
      ann@example.com,Tom Lee,no,ann,en, | disagree on name
      ann@example.com,Ann Lee,no,tom,en, | disagree on student_id
      lee@example.com,Ann Lee,no,ann,en, | disagree on email
      ann@example.com,Ann Lee,no,ann,uk, | disagree on locale
      ann@example.com,Ann Lee,no,ann,en,half | disagree on promo_code
      ann@example.com,Ann Lee,200,ann,en, | cannot be read
      """)
  void rowsThatDisagreeAreBothRejected(String again, String reason) {
    staff().put("/promo-codes/half", Map.of("percent_off", 50));
    Answer reply = upload(ANN + again + "\nbo@example.com,Bo Kim", "");
    assertThat(reply.each("items", "result")).containsExactly("rejected", "rejected", "enrolled");
    assertThat(reply.text("items.0.reason")).contains("Rows 2 and 3", reason);
    assertThat(enrolled("student.email")).containsExactly("bo@example.com");
  }

  @Test
  void twoRowsThatAgreeDoNotOutvoteAThird() {
    String csv = ANN + "ann@example.com,Ann Lee,no,ann\nann@example.com,Ann Lee,yes,ann";
    assertThat(upload(csv, "").each("items", "result")).hasSize(3).containsOnly("rejected");
  }

  @Test
  void rowsThatSayTheSameInOtherWordsAreOnePerson() {
    String csv = ANN + "ann@example.com,\"LEE, Ann\",unpaid,ann\nann@example.com,,,ann";
    assertThat(upload(csv, "").each("items", "result"))
        .containsExactly("enrolled", "skipped", "skipped");
  }

  @ParameterizedTest
  @CsvSource({"Ann, Ann Lee", "Ann Lee, Ann"})
  void aNameAgreesWithAPartOfIt(String first, String later) {
    String csv = "email,name\nann@example.com," + first + "\nann@example.com," + later;
    assertThat(upload(csv, "").each("items", "result")).containsExactly("enrolled", "skipped");
  }
}
