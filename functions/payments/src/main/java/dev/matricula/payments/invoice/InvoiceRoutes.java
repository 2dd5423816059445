package dev.matricula.payments.invoice;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.payments.domain.Invoice;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Movements;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.PaymentRef;
import dev.matricula.payments.domain.Refund;
import dev.matricula.payments.invoice.InvoiceView.RefundView;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.payments.payment.AssignPayment;
import dev.matricula.payments.payment.KeepMoney;
import dev.matricula.payments.payment.RecordBankTransfer;
import dev.matricula.payments.payment.VoidTransfer;
import dev.matricula.payments.refund.RefundByStaff;
import dev.matricula.payments.refund.ResolveRefund;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Rules;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The money of one enrollment or order over HTTP. */
public final class InvoiceRoutes {
  private static final int REFERENCE_LIMIT = 140;
  private static final int REASON_LIMIT = 500;

  record TransferBody(String reference, Money amount, @Nullable LocalDate valueDate) {
    TransferBody {
      Rules.text("reference", reference, REFERENCE_LIMIT);
      Rules.range("amount.amount", amount.amount(), 1, Money.LIMIT);
    }
  }

  record RefundBody(Money amount, String reason) {
    RefundBody {
      Rules.text("reason", reason, REASON_LIMIT);
      Rules.range("amount.amount", amount.amount(), 1, Money.LIMIT);
    }
  }

  record VoidBody(String reason) {
    VoidBody {
      Rules.text("reason", reason, REASON_LIMIT);
    }
  }

  record AssignBody(AccountId enrollmentId) {}

  record SettleBody(@Nullable String reference) {
    SettleBody {
      Rules.text("reference", reference, REFERENCE_LIMIT);
    }
  }

  record InstalmentBody(@Nullable Instant dueAt, @Nullable Boolean waived) {
    InstalmentBody {
      if (Boolean.FALSE.equals(waived)) {
        throw Refusal.invalid("waived", "must be true, since waiving is final");
      }
      if ((dueAt == null) == (waived == null)) {
        throw Refusal.invalid("due_at", "or waived must be given, and not both");
      }
    }
  }

  private InvoiceRoutes() {}

  public static List<PersonKey> owners(UnitOfWork work, Request request) {
    Invoice invoice = ledger(work, request).invoice();
    return invoice == null ? List.of() : invoice.owners();
  }

  public static Reply show(UnitOfWork work, Request request) {
    return reply(work, ledger(work, request), request);
  }

  public static Reply recordTransfer(UnitOfWork work, Request request) {
    TransferBody body = request.body(TransferBody.class);
    PaymentRef ref = new PaymentRef(PaymentRef.BANK, body.reference().strip());
    Payment transfer =
        Payment.of(ref, Payment.Status.SUCCEEDED, body.amount()).withValueDate(body.valueDate());
    Ledger ledger = RecordBankTransfer.handle(work, request.id(AccountId::new), transfer);
    return Reply.json(201, InvoiceView.of(ledger, request, work.now()));
  }

  public static Reply voidTransfer(UnitOfWork work, Request request) {
    String reason = request.body(VoidBody.class).reason();
    VoidTransfer voiding = new VoidTransfer(request.decodedPath("payment_id"), reason);
    return reply(work, voiding.handle(work, ledger(work, request)), request);
  }

  public static Reply assign(UnitOfWork work, Request request) {
    AccountId to = request.body(AssignBody.class).enrollmentId();
    AssignPayment assigning = new AssignPayment(request.decodedPath("payment_id"), to);
    return reply(work, assigning.handle(work, ledger(work, request)), request);
  }

  public static Reply changeInstalment(UnitOfWork work, Request request) {
    Instant dueAt = request.body(InstalmentBody.class).dueAt();
    String number = request.path("number");
    ChangeInstalment change =
        new ChangeInstalment(number.matches("\\d{1,2}") ? Integer.parseInt(number) : 0, dueAt);
    return reply(work, change.handle(work, request.id(AccountId::new)), request);
  }

  public static Reply keep(UnitOfWork work, Request request) {
    request.noBody();
    return reply(work, KeepMoney.handle(work, ledger(work, request)), request);
  }

  /** The reply is the first refund, and lists all: one for each payment that the amount spans. */
  public static Reply refund(UnitOfWork work, Request request) {
    RefundBody body = request.body(RefundBody.class);
    if (request.header("Idempotency-Key").isEmpty()) {
      throw Refusal.invalid(
          "Idempotency-Key", "is required, so that a repeated request cannot refund twice");
    }
    Ledger ledger = ledger(work, request);
    List<JsonObject> made =
        RefundByStaff.handle(work, ledger, body.amount(), body.reason()).stream()
            .map(refund -> Json.replyTree(RefundView.of(ledger, refund, request.caller())))
            .toList();
    JsonObject view = made.get(0).deepCopy();
    view.add("refunds", new JsonArray());
    made.forEach(view.getAsJsonArray("refunds")::add);
    return Reply.json(201, view);
  }

  public static Reply settle(UnitOfWork work, Request request) {
    String typed = request.body(SettleBody.class).reference();
    String reference = typed == null ? null : typed.strip();
    return resolve(
        work, request, (ledger, id) -> ResolveRefund.settle(work, ledger, id, reference));
  }

  public static Reply retry(UnitOfWork work, Request request) {
    request.noBody();
    return resolve(work, request, (ledger, id) -> ResolveRefund.retry(work, ledger, id));
  }

  private static Reply resolve(
      UnitOfWork work, Request request, BiFunction<Ledger, String, Refund> useCase) {
    Ledger ledger =
        Ledgers.getOrStart(work, request.id(text -> new AccountId(Movements.ledgerOf(text))));
    return Reply.ok(
        RefundView.of(ledger, useCase.apply(ledger, request.path("id")), request.caller()));
  }

  private static Ledger ledger(UnitOfWork work, Request request) {
    return Ledgers.find(work, request.id(AccountId::new))
        .filter(found -> InvoiceView.currency(found).isPresent())
        .orElseThrow(() -> Refusal.notFound("invoice"));
  }

  private static Reply reply(UnitOfWork work, Ledger ledger, Request request) {
    return Reply.ok(InvoiceView.of(ledger, request, work.now()));
  }
}
