package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.web.Client;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.shared.kernel.Money;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeatsTest extends InMemory {
  private List<Long> seats() {
    Response seats = staff.get("/cohorts/c/seats");
    return Stream.of("free", "held", "confirmed", "waiting").map(seats::number).toList();
  }

  private List<String> statuses() {
    return staff.get("/cohorts/c/enrollments?limit=1000").each("items", "status");
  }

  @Test
  void ofTwoWhoTakeTheLastSeatAtOnceOneHoldsItAndOneWaits() {
    school.createCohort("c", 1, Map.of());
    atOnce(
        List.of(
            inside -> inside.student("ann").post("/cohorts/c/enrollments").expect(201),
            inside -> inside.student("bob").post("/cohorts/c/enrollments").expect(201)));
    assertThat(statuses()).containsExactlyInAnyOrder("pending_payment", "waitlisted");
  }

  @Test
  void seatsCancelledTwiceAreFreedOnce() {
    school.createCohort("c", 4, Map.of());
    List<String> all = Stream.of("a", "b", "c", "d").map(this::enroll).toList();
    atOnce(
        Stream.concat(all.stream(), all.stream().limit(2))
            .<Function<School, Response>>map(
                each -> inside -> inside.staff().post(each + "/cancel").expect(200))
            .toList());
    assertThat(seats()).containsExactly(4L, 0L, 0L, 0L);
    Stream.of("e", "f", "g", "h", "i").forEach(this::enroll);
    assertThat(seats()).containsExactly(0L, 4L, 0L, 1L);
  }

  @Test
  void atClosingTheLineIsToldAndASeatFreedLaterPromotesNobody() {
    school.createCohort("c", 1, Map.of("closes_at", world.now().plus(Duration.ofHours(1))));
    String ann = confirmed("ann");
    String bob = enroll("bob");
    world.pass(Duration.ofHours(1));
    assertThat(staff.get(bob).text("reason")).isEqualTo("enrollment_closed");
    assertThat(school.subjects("bob", "cancelled")).hasSize(1);
    staff.post(ann + "/cancel");
    assertThat(seats()).containsExactly(1L, 0L, 0L, 0L);
    assertThat(school.student("cy").post("/cohorts/c/enrollments").expect(409).text("code"))
        .isEqualTo("enrollment_closed");
    assertThat(
            staff
                .post(
                    "/cohorts/c/enrollments", Map.of("student", Map.of("email", "cy@example.com")))
                .text("status"))
        .isEqualTo("pending_payment");
  }

  @Test
  void aKeyedRequestGetsItsFirstReplyAndKeysAreEachCallersOwn() {
    school.createCohort("c", 5, Map.of());
    List<Response> replies =
        atOnce(
            Collections.nCopies(
                4,
                inside ->
                    inside
                        .student("ann")
                        .with("Idempotency-Key", "k")
                        .post("/cohorts/c/enrollments")));
    assertThat(replies)
        .extracting(Response::toString)
        .containsOnly(replies.get(0).expect(201).toString());
    assertThat(
            school
                .student("bob")
                .with("Idempotency-Key", "k")
                .post("/cohorts/c/enrollments")
                .text("student.id"))
        .isEqualTo("bob");
  }

  @Test
  void anLmsMayDoNothingButListAndComplete() {
    String ann = confirmed("ann");
    Client lms =
        school
            .anyone()
            .bearing(
                school.token(
                    Map.of("sub", "lms", "email", "lms@example.com", "roles", List.of("lms"))));
    assertThat(
            Stream.of(
                    lms.get("/cohorts/c/enrollments"),
                    lms.post(ann + "/completion"),
                    lms.get(ann),
                    lms.post("/cohorts/c/enrollments"),
                    lms.get("/ledger"))
                .map(Response::status))
        .containsExactly(200, 200, 403, 403, 403);
    school.student("ann").post(ann + "/completion").expect(403);
    assertThat(school.anyone().get("/cohorts/c").body()).doesNotContain("classroom_url");
  }

  @ParameterizedTest
  @CsvSource({"2951, confirmed", "2950, pending_payment"})
  void aRemainderThatNoProviderCanTakeIsForgiven(long paid, String end) {
    school.createCohort("c", 1, Map.of("price", new Money(3000, "EUR")));
    String ann = enroll("ann");
    transfer(ann, "t", new Money(paid, "EUR"));
    assertThat(status(ann)).isEqualTo(end);
  }
}
