package dev.matricula.local.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.shared.json.Json;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What an import sets off in other contexts, and the largest rosters against AWS's limits. */
class RosterTest extends InMemory {
  @BeforeEach
  void cohort() {
    school.createCohort("c", 20, Map.of());
  }

  @Test
  void paidRowsAreConfirmedWithNoInvoiceAndNoMailIfStaffSaySo() {
    Response result =
        upload(
            "email,name,student_id,paid\nann@example.com,Ann,ann,Yes\nbob@example.com,Bob,,no\n",
            "?notify=false");
    String ann = "/enrollments/" + result.text("items.0.enrollment_id");
    assertThat(enrolled("status")).containsExactly("confirmed", "pending_payment");
    invoice(ann).expect(404);
    assertThat(world.mail())
        .as("nobody gets a deadline without being told")
        .singleElement()
        .satisfies(
            mail ->
                assertThat(mail.to().value() + mail.text()).contains("bob@example.com", "/pay/"));
    assertThat(school.student("ann").post(ann + "/cancel").text("code")).isEqualTo("paid_outside");
  }

  @Test
  void fiveThousandRowsAreSeatedInTheirOrder() {
    String csv = rows(5000, n -> "s" + n + "@example.com,S " + n);
    Response result =
        staff.with("Idempotency-Key", "k").post("/cohorts/c/roster?notify=false", csv);
    assertThat(result.body().split("\"enrolled\"", -1)).hasSize(5001);
    world.pass(Duration.ofMinutes(1));
    assertThat(enrolled("status").lastIndexOf("pending_payment")).isEqualTo(19);
    assertThat(
            staff.get("/cohorts/c/enrollments?email=s4999@example.com").number("items.0.position"))
        .isEqualTo(4980);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\u0001", "\\", "x\u2028"})
  void aReplyStaysWellWithinLambdasLimit(String filler) {
    String cell = filler.repeat(290 / filler.getBytes(UTF_8).length);
    Response reply = upload(rows(5000, n -> cell + "," + cell), "").expect(200);
    assertThat(reply.each("items", "result")).hasSize(5000);
    assertThat(Json.write(reply.reply()).getBytes(UTF_8).length).isLessThan(4_500_000);
  }

  @Test
  void aLongReplyIsRepeatedWholeUnderItsIdempotencyKey() {
    Random random = new Random(1);
    IntFunction<String> name = n -> new String(random.ints(150, 0x4E00, 0x9FA0).toArray(), 0, 150);
    String csv = rows(5000, n -> "s" + n + "@example.com," + name.apply(n));
    Client keyed = staff.with("Idempotency-Key", "k");
    Response first = keyed.post("/cohorts/c/roster?dry_run=true", csv).expect(200);
    Response again = keyed.post("/cohorts/c/roster?dry_run=true", csv).expect(200);
    assertThat(first.each("items", "name")).hasSize(5000).allMatch(each -> each.length() == 150);
    assertThat(again.header("Idempotent-Replayed")).isEqualTo("true");
    assertThat(again.body()).isEqualTo(first.body());
    assertThat(keyed.post("/cohorts/c/roster", csv).text("code"))
        .isEqualTo("idempotency_key_reused");
  }

  private static String rows(int count, IntFunction<String> row) {
    return IntStream.range(0, count)
        .mapToObj(row)
        .collect(Collectors.joining("\n", "email,name\n", "\n"));
  }

  private List<String> enrolled(String field) {
    return staff.get("/cohorts/c/enrollments?limit=1000").each("items", field);
  }

  private Response upload(String csv, String query) {
    return staff.with("Content-Type", "text/csv").post("/cohorts/c/roster" + query, csv);
  }
}
