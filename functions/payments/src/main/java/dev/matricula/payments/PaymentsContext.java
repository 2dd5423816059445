package dev.matricula.payments;

import static dev.matricula.shared.http.Permission.PUBLIC;
import static dev.matricula.shared.http.Permission.SIGNATURE;
import static dev.matricula.shared.http.Permission.STAFF;
import static dev.matricula.shared.http.Route.get;
import static dev.matricula.shared.http.Route.patch;
import static dev.matricula.shared.http.Route.post;
import static dev.matricula.shared.http.Route.postStepwise;

import dev.matricula.contracts.enrollment.EnrollmentEvents;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.enrollment.OrderEvents;
import dev.matricula.contracts.enrollment.OrderFacts;
import dev.matricula.contracts.enrollment.SaleFacts;
import dev.matricula.contracts.payments.LedgerEvents;
import dev.matricula.payments.checkout.PayRoutes;
import dev.matricula.payments.invoice.CloseInvoice;
import dev.matricula.payments.invoice.CloseLedger;
import dev.matricula.payments.invoice.FollowStudent;
import dev.matricula.payments.invoice.InvoiceRoutes;
import dev.matricula.payments.invoice.IssueInvoice;
import dev.matricula.payments.invoice.ReviseInvoice;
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
import dev.matricula.shared.http.Route;
import dev.matricula.shared.json.Format;
import dev.matricula.shared.lambda.Context;
import dev.matricula.shared.outbox.EventType;
import dev.matricula.shared.platform.AwsPlatform;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.queue.EventFunction;
import dev.matricula.shared.saga.Command;
import dev.matricula.shared.saga.TaskFunction;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * The money of each enrollment and order: its invoice, payments and refunds, and the school's book.
 */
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
          Stream.of(account("/enrollments/{id}"), account("/orders/{id}"), others(platform))
              .flatMap(List::stream)
              .toList());
    }

    /** An order's money is handled as an enrollment's is. */
    private static List<Route> account(String path) {
      return List.of(
          get(
              path + "/invoice",
              Permission.ownerOf("invoice", InvoiceRoutes::owners),
              InvoiceRoutes::show),
          post(path + "/payments", STAFF, InvoiceRoutes::recordTransfer),
          post(path + "/payments/{payment_id}/void", STAFF, InvoiceRoutes::voidTransfer),
          post(path + "/payments/{payment_id}/assign", STAFF, InvoiceRoutes::assign),
          post(path + "/keep", STAFF, InvoiceRoutes::keep),
          post(path + "/refunds", STAFF, InvoiceRoutes::refund));
    }

    private static List<Route> others(Platform platform) {
      return List.of(
          patch("/enrollments/{id}/instalments/{number}", STAFF, InvoiceRoutes::changeInstalment),
          post("/refunds/{id}/settle", STAFF, InvoiceRoutes::settle),
          post("/refunds/{id}/retry", STAFF, InvoiceRoutes::retry),
          get("/ledger", STAFF, BookRoutes::list).query("from", "to", "format").paged(),
          get("/pay/{token}", PUBLIC, new PayRoutes(platform)::show)
              .withAdvice(PayRoutes.BROKEN_LINK),
          postStepwise("/pay/{token}", PUBLIC, new PayRoutes(platform)::checkOut)
              .query("provider", "portion", "part")
              .withAdvice(PayRoutes.BROKEN_LINK));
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
      follow(EnrollmentEvents.CANCELLED, OrderEvents.CANCELLED, CloseLedger::handle);
      follow(EnrollmentEvents.EXTENDED, OrderEvents.EXTENDED, ReviseInvoice::handle);
      follow(
          EnrollmentEvents.ERASED,
          OrderEvents.ERASED,
          (work, sale) -> FollowStudent.erased(work, sale.account()));
      follow(
          EnrollmentEvents.RESTATED,
          OrderEvents.RESTATED,
          (work, sale) -> Ledgers.restate(work, sale.account()));
      follow(
          EnrollmentEvents.INSTALMENT_OVERDUE,
          OrderEvents.OVERDUE,
          (work, sale) -> Reconcile.soon(work, sale.account()));
      on(List.of(EnrollmentEvents.CORRECTED, EnrollmentEvents.TRANSFERRED), FollowStudent::changed);
      on(List.of(OrderEvents.CORRECTED), FollowStudent::changed);

      on(
          List.of(OrderEvents.ON_ACCOUNT, OrderEvents.SEATS_RELEASED),
          (work, order) -> ReviseInvoice.handle(work, order.data()));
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

    private void follow(
        EventType<EnrollmentFacts> enrollment,
        EventType<OrderFacts> order,
        BiConsumer<UnitOfWork, SaleFacts> useCase) {
      on(List.of(enrollment), (work, message) -> useCase.accept(work, message.data()));
      on(List.of(order), (work, message) -> useCase.accept(work, message.data()));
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
          Command.of("issue_invoice", IssueInvoice.class).upcast(Format::addsOptionalFields),
          (transactions, issue) -> Map.of("status", transactions.call(issue::handle).verdict()));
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
