package dev.matricula.local.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.rules.InMemory;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.store.Write;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A school as release 1.0.0 left it in mid-term, with its sagas gone. Ann has graduated, and so has
 * Cy, who gave no name and paid outside. Bob has paid. Di and Ed hold seats, and Fay's payment is
 * still in the outbox. Gus and Ida wait, and Hal has left the line between them.
 */
class UpgradeTest extends InMemory {
  private record Row(String table, Item item) {}

  @BeforeEach
  void upgrade() {
    world.pass(Duration.ofMinutes(1));
    SamTemplate.file("local/e2e/src/test/resources/school-1.0.0.jsonl")
        .lines()
        .map(line -> Json.read(line, Row.class))
        .forEach(
            row ->
                world
                    .store()
                    .commit(
                        List.of(
                            new Write(
                                Write.Action.PUT, row.table(), row.item().key(), 0, row.item()))));
    Stream.of("ann", "bob", "fay").forEach(student -> school.pay(seatOf(student), PRICE, false));
    passAndSweep(Duration.ofMinutes(2));
  }

  @AfterEach
  void everyPromiseHoldsAtTheEndOfTerm() {
    staff.post("/ops/rebuild", Map.of("cohort_id", "c")).expect(202);
    IntStream.range(0, 6).forEach(round -> passAndSweep(Duration.ofDays(1)));
    assertThat(breaches()).isEmpty();
    assertThat(staff.get("/ops/dead-letters").each("items", "id")).isEmpty();
  }

  @Test
  void aSeatThatWasHeldCanBePaidAtItsOldPrice() {
    assertThat(invoice(seatOf("di")).number("due.amount")).isEqualTo(PRICE.amount() / 2);
    school.pay(seatOf("di"), PRICE.withAmount(PRICE.amount() / 2), true);
    passAndSweep(Duration.ofDays(3));
    assertThat(Stream.of("di", "fay", "ed").map(this::seatOf).map(this::status))
        .containsExactly("confirmed", "confirmed", "expired");
    assertThat(mail("ann")).isEmpty();
  }

  @Test
  void aPartRefundIsExactAndTheLineMovesOnInItsOrder() {
    assertThat(staff.get(seatOf("ida")).number("position")).isEqualTo(2);
    staff.post(seatOf("bob") + "/cancel", Map.of("refund", rub(100))).expect(200);
    assertThat(refunds(seatOf("bob"))).containsExactly("100.00");
    assertThat(Stream.of("gus", "ida").map(this::seatOf).map(this::status))
        .containsExactly("pending_payment", "waitlisted");
  }

  @Test
  void aCertificateStaysValidAndOneWithoutANameWaitsForIt() {
    assertThat(staff.get(seatOf("ann") + "/certificate").text("name")).isEqualTo("Student ann");
    assertThat(staff.get(seatOf("cy") + "/certificate").text("code")).isEqualTo("name_needed");
    staff.patch(seatOf("cy") + "/student", Map.of("name", "Cy Young")).expect(200);
    assertThat(staff.get(seatOf("cy") + "/certificate").text("name")).isEqualTo("Cy Young");
  }

  @Test
  void aRebuildTellsWhoHadGraduatedAndAsksOnceForAMissingName() {
    for (int again = 0; again < 2; again++) {
      staff.post("/ops/rebuild", Map.of("cohort_id", "c")).expect(202);
      passAndSweep(Duration.ofMinutes(1));
    }
    assertThat(school.subjects("cy", "name")).hasSize(1);
    assertThat(school.student("ann").post(seatOf("ann") + "/cancel").text("code"))
        .isEqualTo("course_completed");
  }

  @Test
  void aPricePaidOutsideIsOwedOnCancelling() {
    staff.post(seatOf("cy") + "/cancel").expect(200);
    assertThat(invoice(seatOf("cy")).each("refunds", "status")).containsExactly("manual");
  }

  @Test
  void aPromoCodeIsListedWithItsUses() {
    Response codes = staff.get("/promo-codes");
    assertThat(codes.each("items", "code")).containsExactly("HALF");
    assertThat(codes.each("items", "uses")).containsExactly("1");
  }

  /** Bob has an invoice, and Cy paid outside. */
  @ParameterizedTest
  @ValueSource(strings = {"bob", "cy"})
  void aConfirmedSeatCanBeTransferredWithASurchargeAndPayIt(String student) {
    school.createCohort("dearer", 1, Map.of());
    String seat = seatOf(student);
    Map<String, ?> move = Map.of("cohort_id", "dearer", "surcharge", rub(500));
    staff.post(seat + "/transfer", move).expect(200);
    assertThat(invoice(seat).number("due.amount")).isEqualTo(50_000);
    school.checkOut(invoice(seat).text("pay_url"));
    assertThat(invoice(seat).each("instalments", "status")).containsExactly("paid", "paid");
    assertThat(timeline(seat)).containsOnlyOnce("enrollment.paid_off");
  }

  private String seatOf(String student) {
    Response list = staff.get("/cohorts/c/enrollments");
    return "/enrollments/"
        + list.each("items", "enrollment_id")
            .get(list.each("items", "student.email").indexOf(School.addressOf(student)));
  }
}
