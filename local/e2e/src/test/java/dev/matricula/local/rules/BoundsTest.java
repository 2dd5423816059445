package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.web.School;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** No item, list or transaction grows without a bound. */
class BoundsTest extends InMemory {
  private int size(String kind) {
    return world.tables().everything().stream()
        .filter(item -> item.kind().equals(kind))
        .mapToInt(item -> item.json().length())
        .max()
        .orElseThrow();
  }

  @Test
  void partRefundsStopAtALimitThatLeavesRoomToClose() {
    String ann = confirmed("ann");
    List<String> codes =
        IntStream.range(0, 21).mapToObj(n -> refund(ann, "k" + n, rub(1)).text("code")).toList();
    assertThat(codes.subList(15, 21)).containsOnly("too_many_refunds");

    staff.post(ann + "/cancel").expect(200);

    assertThat(invoice(ann).number("refunded.amount")).isEqualTo(PRICE.amount());
  }

  @Test
  void paymentsBeyondALedgersRoomAreListedAndNoneIsLost() {
    String ann = enroll("ann");
    IntStream.range(0, 45).forEach(n -> school.pay(ann, rub(1), true));
    assertThat(transfer(ann, "t", rub(1)).expect(409).text("code")).isEqualTo("too_many_payments");

    staff.post(ann + "/cancel").expect(200);
    passAndSweep(Duration.ofMinutes(3));

    assertThat(refunds(ann)).hasSize(40);
    assertThat(health().each("unmatched_money", "payments.0.named"))
        .hasSize(5)
        .containsOnly(School.idOf(ann));
  }

  @Test
  void thoseWhoLeaveTheLineDoNotStayInTheCohortsItemAndPlacesStayExact() {
    school.createCohort("c", 0, Map.of());
    String rows =
        IntStream.range(0, 1200)
            .mapToObj(n -> "s" + n + "@example.com,S\n")
            .collect(Collectors.joining());
    List<String> all =
        staff
            .post("/cohorts/c/roster?notify=false", "email,name\n" + rows)
            .each("items", "enrollment_id");
    world.pass(Duration.ofMinutes(1));
    int before = size("cohort");

    IntStream.range(0, 200)
        .forEach(n -> hasty.staff().post("/enrollments/" + all.get(6 * n + 1) + "/cancel"));
    world.pass(Duration.ofMinutes(1));
    staff.put("/cohorts/c", school.terms(10, Map.of()));
    world.pass(Duration.ofMinutes(1));

    assertThat(size("cohort")).isLessThan(before + 200);
    assertThat(staff.get("/enrollments/" + all.get(1199)).number("position")).isEqualTo(990);
    assertThat(staff.get("/enrollments/" + all.get(600)).number("position")).isEqualTo(491);
    assertThat(breaches()).isEmpty();
  }

  @Test
  void aMailboxForgetsOldLettersAndStillSendsNoneTwice() {
    String ann = enroll("ann");
    Instant payBy = Instant.parse(staff.get(ann).text("pay_by"));
    IntConsumer extend =
        n -> staff.post(ann + "/extend", Map.of("pay_by", payBy.plusSeconds(n))).expect(200);
    IntStream.range(1, 100).forEach(extend);
    int full = size("mailbox");
    IntStream.range(100, 200).forEach(extend);

    List.copyOf(world.messaging().published()).forEach(world.messaging()::publish);
    world.pass(Duration.ofMinutes(1));

    assertThat(size("mailbox")).isLessThan(full + 500);
    assertThat(world.mail()).hasSize(200);
  }
}
