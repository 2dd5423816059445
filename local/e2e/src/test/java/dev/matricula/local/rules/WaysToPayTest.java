package dev.matricula.local.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.sandbox.Bank;
import dev.matricula.local.sandbox.StandIn;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.School;
import dev.matricula.payments.domain.Payment;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Plans and orders are paid through each provider, whose stand-in knows nothing of either. */
@ParameterizedClass
@ValueSource(strings = {"gateway", "stripe"})
class WaysToPayTest extends InMemory {
  private final StandIn provider;
  private final Client ann = school.student("ann");

  WaysToPayTest(String name) {
    provider = name.equals("stripe") ? world.sandbox().stripe() : world.sandbox().gateway();
  }

  @BeforeEach
  void offerAPlan() {
    Map<String, ?> plan = Map.of("id", "weekly", "parts", 3, "interval", "P7D", "grace", "P1D");
    school.createCohort("c", 3, Map.of("plans", List.of(plan)));
  }

  @AfterEach
  void everyPromiseHolds() {
    assertThat(breaches()).isEmpty();
  }

  @Test
  void oneLinkTakesTheFirstPartAndThenAllThatIsLeft() {
    String seat = onThePlan();
    school.checkOut(link(seat) + "&portion=all");
    assertThat(provider.bank().checkouts())
        .extracting(Bank.Checkout::amount)
        .containsExactly(rub(10_000), rub(20_000));
    assertThat(invoice(seat).each("instalments", "status")).containsExactly("paid", "paid", "paid");
    assertThat(timeline(seat)).containsOnlyOnce("enrollment.confirmed", "enrollment.paid_off");
  }

  @Test
  void aPartWhoseWebhookIsLostIsFoundAndEndsTheSuspension() {
    String seat = onThePlan();
    world.pass(Duration.ofDays(11));
    assertThat(access(seat)).isEqualTo("closed");
    payWithNoWebhook(seat);
    passAndSweep(Duration.ofMinutes(5));
    assertThat(invoice(seat).each("instalments", "status")).containsExactly("paid", "paid", "open");
    assertThat(access(seat)).isEqualTo("open");
  }

  @Test
  void cancellingAPlanRefundsEachPartAndAsksForNoMore() {
    String seat = onThePlan();
    school.checkOut(link(seat));
    ann.post(seat + "/cancel").expect(200);
    passAndSweep(Duration.ofDays(20));
    assertThat(provider.bank().payouts())
        .extracting(Bank.Payout::amount)
        .containsExactly(rub(10_000), rub(10_000));
    assertThat(timeline(seat)).doesNotContain("enrollment.instalment_due", "enrollment.suspended");
  }

  @Test
  void anOrderWhoseWebhookIsLostIsFoundAndLetsItsAttendeeIn() {
    String order = School.order(ann, "c", 3);
    String bob = School.nameAttendee(ann, order, "bob");
    payWithNoWebhook(order);
    assertThat(status(bob)).isEqualTo("pending_payment");
    passAndSweep(Duration.ofMinutes(5));
    assertThat(invoice(order).number("received.amount")).isEqualTo(3 * PRICE.amount());
    assertThat(access(bob)).isEqualTo("open");
  }

  @Test
  void aReleasedSeatIsRefundedAndGoesToTheLine() {
    String order = School.order(ann, "c", 3);
    String waiting = enroll("cy");
    school.checkOut(link(order));
    staff.post(order + "/cancel", Map.of("seats", 1)).expect(200);
    assertThat(provider.bank().payouts()).extracting(Bank.Payout::amount).containsExactly(PRICE);
    assertThat(status(order)).isEqualTo("paid");
    assertThat(status(waiting)).isEqualTo("pending_payment");
  }

  @Test
  void aChargebackEndsAnOrderWithItsAttendeeAndFreesItsSeats() {
    String order = School.order(ann, "c", 3);
    String bob = School.nameAttendee(ann, order, "bob");
    String waiting = enroll("cy");
    school.checkOut(link(order));
    String charge = provider.bank().charges(School.idOf(order)).get(0).id();
    provider.bank().dispute(charge, 3 * PRICE.amount(), false);
    world.scheduler().after(Duration.ZERO, () -> provider.announce(charge));
    world.pass(Duration.ofSeconds(5));
    assertThat(status(order)).isEqualTo("cancelled");
    assertThat(access(bob)).isEqualTo("closed");
    assertThat(status(waiting)).isEqualTo("pending_payment");
  }

  private String onThePlan() {
    String seat = School.enroll(ann, "c", Map.of("plan", "weekly"));
    school.checkOut(link(seat));
    assertThat(access(seat)).isEqualTo("open");
    return seat;
  }

  private void payWithNoWebhook(String sale) {
    String checkout = school.anyone().post(link(sale)).expect(303).header("Location");
    provider.bank().payCheckout(School.idOf(checkout), Payment.Status.SUCCEEDED);
  }

  private String link(String sale) {
    return invoice(sale).text("pay_url") + "?provider=" + provider.name();
  }

  private String access(String enrollment) {
    return staff.get(enrollment + "/access").text("status");
  }
}
