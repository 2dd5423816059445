package dev.matricula.payments.lambda;

import dev.matricula.payments.actions.CloseInvoice;
import dev.matricula.payments.actions.CloseLedger;
import dev.matricula.payments.actions.IssueInvoice;
import dev.matricula.payments.actions.Reconcile;
import dev.matricula.payments.providers.Providers;
import dev.matricula.shared.events.InvoiceStatus;
import dev.matricula.shared.lambda.TaskFunction;
import dev.matricula.shared.platform.AwsPlatform;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.saga.InvoiceOrder;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.value.Money;
import java.time.Instant;

/** The commands that the saga and the schedule send to payments. */
public final class PaymentsTasks extends TaskFunction {
  private record Issue(EnrollmentId enrollmentId, InvoiceOrder order) {}

  private record Close(EnrollmentId enrollmentId, Instant payBy) {}

  private record Compensate(EnrollmentId enrollmentId, Money keep) {}

  private record Verdict(InvoiceStatus status) {}

  public PaymentsTasks() {
    this(new AwsPlatform());
  }

  public PaymentsTasks(Platform platform) {
    super(platform);
    Providers providers = new Providers(platform);
    ask(
        "issue_invoice",
        Issue.class,
        (unit, issue) ->
            new Verdict(
                unit.call(work -> IssueInvoice.handle(work, issue.enrollmentId(), issue.order()))
                    .status()));
    ask(
        "close_invoice",
        Close.class,
        (unit, close) ->
            new Verdict(
                new CloseInvoice(providers).handle(unit, close.enrollmentId(), close.payBy())));
    tell(
        "refund",
        Compensate.class,
        (unit, refund) ->
            unit.run(work -> CloseLedger.handle(work, refund.enrollmentId(), refund.keep())));
    scheduled("sweep", new Reconcile(providers)::handle);
  }
}
