package dev.matricula.payments.lambda;

import static java.util.Objects.requireNonNull;

import dev.matricula.payments.actions.CloseLedger;
import dev.matricula.payments.actions.IssueInvoice;
import dev.matricula.payments.actions.SendRefunds;
import dev.matricula.payments.providers.Providers;
import dev.matricula.payments.store.Ledgers;
import dev.matricula.shared.events.Events;
import dev.matricula.shared.lambda.EventFunction;
import dev.matricula.shared.platform.AwsPlatform;
import dev.matricula.shared.platform.Platform;
import java.util.List;

/** What payments does about events, its own included. */
public final class PaymentsEvents extends EventFunction {
  public PaymentsEvents() {
    this(new AwsPlatform());
  }

  public PaymentsEvents(Platform platform) {
    super(platform);
    SendRefunds refunds = new SendRefunds(new Providers(platform));
    on(
        List.of(Events.ENROLLMENT_CANCELLED),
        (work, ended) ->
            CloseLedger.handle(
                work, ended.data().enrollmentId(), requireNonNull(ended.data().keep())));
    on(
        List.of(Events.ENROLLMENT_EXTENDED),
        (work, extended) -> IssueInvoice.extend(work, extended.data()));
    on(
        List.of(Events.ENROLLMENT_RESTATED),
        (work, restated) -> Ledgers.restate(work, restated.data().enrollmentId()));
    onEachDelivery(
        List.of(Events.REFUND_REQUESTED),
        (unit, requested) -> refunds.handle(unit, requested.data().enrollmentId()));
  }
}
