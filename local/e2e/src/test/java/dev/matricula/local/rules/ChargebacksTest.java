package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.sandbox.StandIn;
import dev.matricula.local.web.School;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.store.Write;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChargebacksTest extends InMemory {
  private final StandIn gateway = world.sandbox().gateway();

  private String chargeOf(String enrollment) {
    return gateway.bank().charges(School.idOf(enrollment)).get(0).id();
  }

  private void chargeBack(String charge, Money amount) {
    gateway.bank().dispute(charge, amount.amount(), false);
    gateway.announce(charge);
    world.pass(Duration.ofSeconds(5));
  }

  @Test
  void aChargebackOfASpareThatWasRefundedUncoversTheSeatAndNoMoreGoesOut() {
    String ann = confirmed("ann");
    chargeBack(school.pay(ann, PRICE, true), PRICE);

    school.student("ann").post(ann + "/cancel");

    assertThat(staff.get(ann).text("reason")).isEqualTo("payment_reversed");
    assertThat(refunds(ann)).containsExactly("30000.00");
    assertThat(invoice(ann).number("balances.0.kept")).isZero();
  }

  @Test
  void aChargebackNeverSetsOffARefundAndStaffDecideOnTheRest() {
    String ann = confirmed("ann");
    staff.post(ann + "/completion");
    world.pass(Duration.ofDays(40));
    chargeBack(chargeOf(ann), rub(1));

    assertThat(refunds(ann)).isEmpty();
    assertThat(
            Stream.of(
                    "status",
                    "decisions.0.enrollment_id",
                    "decisions.0.cause",
                    "decisions.0.amounts.0.amount")
                .map(health()::text))
        .containsExactly("attention", School.idOf(ann), "chargeback", "2999900");

    refund(ann, "k", rub(999)).expect(201);
    assertThat(health().number("decisions.0.amounts.0.amount")).isEqualTo(2_900_000);
    staff.post(ann + "/keep").expect(200);
    staff.post(ann + "/keep").expect(200);
    passAndSweep(Duration.ofMinutes(3));
    assertThat(refunds(ann)).containsExactly("999.00");
    assertThat(health().text("status")).isEqualTo("ok");
    assertThat(breaches()).isEmpty();
  }

  @Test
  void theAuditSeesARefundOfMoreThanWasDecided() {
    String ann = confirmed("ann");
    staff.post(ann + "/cancel").expect(200);
    Item stored =
        world.tables().items("EnrollmentTable").stream()
            .filter(item -> item.kind().equals("enrollment"))
            .findFirst()
            .orElseThrow();
    String keeping = stored.json().replace("\"keep\":{\"amount\":0", "\"keep\":{\"amount\":100");
    world
        .store()
        .commit(
            List.of(
                Write.put(
                    "EnrollmentTable",
                    new Item(
                        stored.key(),
                        stored.kind(),
                        stored.format(),
                        stored.version() + 1,
                        keeping,
                        null,
                        null))));

    assertThat(breaches()).singleElement().asString().startsWith("promise 9");
  }
}
