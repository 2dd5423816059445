package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.sandbox.Bank;
import dev.matricula.local.sandbox.GatewayStandIn;
import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GatewayTest extends ProviderContract {
  @Override
  GatewayStandIn provider() {
    return world.sandbox().gateway();
  }

  private Response report(String enrollment, String status, String amount) {
    return post(
        school,
        provider()
            .signed(
                Json.write(
                    Map.of(
                        "payment_id",
                        "p1",
                        "enrollment_id",
                        enrollment,
                        "status",
                        status,
                        "amount",
                        amount,
                        "currency",
                        "RUB"))));
  }

  @Test
  void tenThousandYenAreAskedForAsTenThousand() {
    assertThat(checkoutRequest(new Money(10_000, "JPY")))
        .contains("\"amount\":\"10000\",\"currency\":\"JPY\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"10.005", "-1", "1e3", "9223372036854775808", "", " 1", "1,00", "١٠"})
  void anInexactAmountIsRefusedByName(String amount) {
    String ann = enroll("ann");
    assertThat(report(School.idOf(ann), "succeeded", amount).expect(422).text("field"))
        .isEqualTo("amount");
    assertThat(invoice(ann).each("payments", "status")).isEmpty();
  }

  @Test
  void onlyASucceededPaymentIsMoney() {
    String ann = enroll("ann");
    report(School.idOf(ann), "authorized", "30000.00").expect(200);
    assertThat(invoice(ann).number("received.amount")).isZero();
  }

  @Test
  void moneyThatNamesNonsenseIsStillListed() {
    report("order #7 / <none>", "succeeded", "5.00").expect(200);
    assertThat(staff.get("/ops/health").text("unmatched_money.0.amounts.0.amount"))
        .isEqualTo("500");
  }

  @Test
  void ourRefundCountsOnceThoughItIsReportedWithoutOurReference() {
    String ann = confirmed("ann");
    refund(ann, "k", rub(15_000)).expect(201);
    Bank.Payout made = bank().payouts().get(0);
    post(
            school,
            provider()
                .signed(
                    Json.write(
                        Map.of(
                            "payment_id",
                            made.chargeId(),
                            "enrollment_id",
                            School.idOf(ann),
                            "status",
                            "succeeded",
                            "amount",
                            "30000.00",
                            "currency",
                            "RUB",
                            "refunds",
                            List.of(
                                Map.of(
                                    "refund_id",
                                    made.id(),
                                    "status",
                                    "succeeded",
                                    "amount",
                                    "15000.00"))))))
        .expect(200);
    assertThat(invoice(ann).number("refunded.amount")).isEqualTo(1_500_000);
    assertThat(status(ann)).isEqualTo("confirmed");
  }
}
