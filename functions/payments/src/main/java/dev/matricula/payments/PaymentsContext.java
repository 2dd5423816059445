package dev.matricula.payments;

import static dev.matricula.shared.http.Permission.PUBLIC;
import static dev.matricula.shared.http.Permission.SIGNATURE;
import static dev.matricula.shared.http.Permission.STAFF;
import static dev.matricula.shared.http.Route.get;
import static dev.matricula.shared.http.Route.post;
import static dev.matricula.shared.http.Route.postStepwise;

import dev.matricula.contracts.enrollment.EnrollmentEvents;
import dev.matricula.contracts.payments.LedgerEvents;
import dev.matricula.payments.checkout.PayRoutes;
import dev.matricula.payments.invoice.CloseInvoice;
import dev.matricula.payments.invoice.CloseLedger;
import dev.matricula.payments.invoice.FollowStudent;
import dev.matricula.payments.invoice.InvoiceRoutes;
import dev.matricula.payments.invoice.IssueInvoice;
import dev.matricula.payments.ledger.Book;
import dev.matricula.payments.ledger.BookRoutes;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.payments.payment.PaymentIndex;
import dev.matricula.payments.payment.Reconcile;
import dev.matricula.payments.payment.WebhookRoute;
import dev.matricula.payments.providers.Providers;
import dev.matricula.payments.refund.RefundUnseated;
import dev.matricula.payments.refund.SendRefunds;
import dev.matricula.shared.http.HttpFunction;
import dev.matricula.shared.http.Permission;
import dev.matricula.shared.lambda.Context;
import dev.matricula.shared.platform.AwsPlatform;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.queue.EventFunction;
import dev.matricula.shared.saga.Command;
import dev.matricula.shared.saga.TaskFunction;
import dev.matricula.shared.store.Kind;
import java.util.List;
import java.util.Map;

/** Each enrollment's money: its invoice, payments and refunds, and the school's book. */
public final class PaymentsContext implements Context {

  @Override
  public List<Kind<?>> kinds() {
    return List.of(Ledgers.KIND, Book.KIND, PaymentIndex.KIND);
  }

  /** The routes of invoices, refunds, the pay page and the school's ledger. */
  public static final class Api extends HttpFunction {
    public Api() {
      this(new AwsPlatform());
    }

    public Api(Platform platform) {
      super(
          platform,
          List.of(
              get(
                  "/enrollments/{id}/invoice",
                  Permission.ownerOf("invoice", InvoiceRoutes::owners),
                  InvoiceRoutes::show),
              post("/enrollments/{id}/payments", STAFF, InvoiceRoutes::recordTransfer),
              post(
                  "/enrollments/{id}/payments/{payment_id}/void",
                  STAFF,
                  InvoiceRoutes::voidTransfer),
              post("/enrollments/{id}/payments/{payment_id}/assign", STAFF, InvoiceRoutes::assign),
              post("/enrollments/{id}/keep", STAFF, InvoiceRoutes::keep),
              post("/enrollments/{id}/refunds", STAFF, InvoiceRoutes::refund),
              post("/refunds/{id}/settle", STAFF, InvoiceRoutes::settle),
              post("/refunds/{id}/retry", STAFF, InvoiceRoutes::retry),
              get("/ledger", STAFF, BookRoutes::list).query("from", "to", "format").paged(),
              get("/pay/{token}", PUBLIC, new PayRoutes(platform)::show)
                  .withAdvice(PayRoutes.BROKEN_LINK),
              postStepwise("/pay/{token}", PUBLIC, new PayRoutes(platform)::checkOut)
                  .query("provider")
                  .withAdvice(PayRoutes.BROKEN_LINK)));
    }
  }

  /** Providers' webhooks, in a function of their own so that callers cannot starve them. */
  public static final class Webhooks extends HttpFunction {
    public Webhooks() {
      this(new AwsPlatform());
    }

    public Webhooks(Platform platform) {
      super(
          platform,
          Providers.NAMES.stream()
              .map(
                  name ->
                      postStepwise("/webhooks/" + name, SIGNATURE, new WebhookRoute(name)::receive)
                          .bodyLimit(512 * 1024))
              .toList());
    }
  }

  /** What payments does about events, its own included. */
  public static final class Events extends EventFunction {
    public Events() {
      this(new AwsPlatform());
    }

    public Events(Platform platform) {
      super(platform);
      Providers providers = Providers.of(platform);
      on(
          List.of(EnrollmentEvents.CANCELLED),
          (work, ended) -> CloseLedger.handle(work, ended.data()));
      on(
          List.of(EnrollmentEvents.CORRECTED),
          (work, corrected) ->
              FollowStudent.corrected(work, corrected.data(), corrected.aggregateVersion()));
      on(
          List.of(EnrollmentEvents.ERASED),
          (work, erased) -> FollowStudent.erased(work, erased.data().enrollmentId()));
      on(
          List.of(EnrollmentEvents.EXTENDED),
          (work, extended) -> IssueInvoice.extend(work, extended.data()));
      on(
          List.of(EnrollmentEvents.RESTATED),
          (work, restated) -> Ledgers.restate(work, restated.data().enrollmentId()));
      onEachDelivery(
          List.of(LedgerEvents.REFUND_REQUESTED),
          (transactions, requested) ->
              new SendRefunds(providers).handle(transactions, requested.data().enrollmentId()));
      onEachDelivery(
          List.of(
              LedgerEvents.INVOICE_PAID,
              LedgerEvents.INVOICE_CLOSED,
              LedgerEvents.INVOICE_UNCOVERED),
          (transactions, over) ->
              new Reconcile(providers).closeCheckouts(transactions, over.data().enrollmentId()));
    }
  }

  /** The commands that the saga and the schedule send. */
  public static final class Tasks extends TaskFunction {
    public Tasks() {
      this(new AwsPlatform());
    }

    public Tasks(Platform platform) {
      super(platform);
      Providers providers = Providers.of(platform);
      ask(
          Command.of("issue_invoice", IssueInvoice.class),
          (transactions, issue) -> Map.of("status", transactions.call(issue::handle).status()));
      ask(
          Command.of("close_invoice", CloseInvoice.class),
          (transactions, close) -> Map.of("status", close.handle(transactions, providers)));
      tell(
          Command.of("refund", RefundUnseated.class),
          (transactions, refund) -> transactions.run(refund::handle));
      scheduled("sweep", new Reconcile(providers)::handle);
    }
  }
}
