package dev.matricula.local.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.local.world.World;
import dev.matricula.shared.json.Json;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What an import tells its caller. */
class RosterReplyTest extends RosterUploads {
  private static String rows(int count, IntFunction<String> row) {
    return IntStream.range(0, count)
        .mapToObj(row)
        .collect(Collectors.joining("\n", "email,name\n", "\n"));
  }

  private static String people(String prefix, int count) {
    return rows(count, n -> prefix + n + "@example.com, Student " + n);
  }

  @Test
  void theDryRunAndTheImportSayHowManyWillWaitAndWhatWasRead() {
    enroll("early");
    String csv = people("s", 23) + "nobody,Bad Row\n";
    for (String query : List.of("?dry_run=true", "")) {
      Response reply = upload(csv, query);
      assertThat(reply.number("will_wait")).isEqualTo(4);
      assertThat(reply.text("columns")).isEqualTo("{\"email\":\"email\",\"name\":\"name\"}");
      assertThat(reply.each("items", "name")).startsWith("Student 0").endsWith("Bad Row");
    }
    world.pass(Duration.ofSeconds(10));
    assertThat(Collections.frequency(enrolled("status"), "waitlisted")).isEqualTo(4);
    assertThat(upload(people("s", 25), "").number("will_wait")).isEqualTo(2);
  }

  @Test
  void thoseWhoHaveAskedButHaveNoSeatYetCountAsAhead() {
    Client back = School.at(world::answer, World.API, World.SANDBOX, world::now).anyone();
    List<Response> replies = new ArrayList<>();
    world
        .scheduler()
        .after(
            Duration.ZERO,
            () -> {
              Client same = back.with("Authorization", staff.headers().get("Authorization"));
              same.post("/cohorts/c/roster", people("a", 12));
              replies.add(same.get("/cohorts/c/enrollments"));
              replies.add(same.post("/cohorts/c/roster", people("b", 12)));
            });
    world.pass(Duration.ofSeconds(20));
    assertThat(replies.get(0).each("items", "status")).containsOnly("requested");
    assertThat(replies.get(1).number("will_wait")).isEqualTo(4);
    assertThat(Collections.frequency(enrolled("status"), "waitlisted")).isEqualTo(4);
  }

  @Test
  void thoseWhoWaitCountAsAheadOfSeatsThatWereJustAdded() {
    upload(people("a", 23), "");
    world.pass(Duration.ofSeconds(10));
    hasty.staff().put("/cohorts/c", school.terms(25, Map.of())).expect(200);
    assertThat(upload(people("b", 3), "?dry_run=true").number("will_wait")).isEqualTo(1);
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
  void aRefusalRepeatsOnlyALittleOfTheFile() {
    Response reply = upload(("\u0001".repeat(2900) + ",").repeat(1000), "").expect(422);
    assertThat(reply.text("detail")).contains("The headings").hasSizeLessThan(10_000);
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
}
