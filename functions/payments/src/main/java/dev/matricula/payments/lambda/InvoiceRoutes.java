package dev.matricula.payments.lambda;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.matricula.payments.actions.RecordBankTransfer;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Movements;
import dev.matricula.payments.lambda.InvoiceView.RefundView;
import dev.matricula.payments.store.Ledgers;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.value.Money;
import dev.matricula.shared.value.Refusal;
import dev.matricula.shared.value.Rules;
import dev.matricula.shared.work.Work;
import java.util.List;
import java.util.function.BiFunction;

/** One enrollment's money over HTTP. */
final class InvoiceRoutes {
  record TransferBody(String reference, Money amount) {
    TransferBody {
      Rules.text("reference", reference, 140);
      Rules.range("amount.amount", amount.amount(), 1, Money.LIMIT);
    }
  }

  record RefundBody(Money amount, String reason) {
    RefundBody {
      Rules.text("reason", reason, 500);
      Rules.range("amount.amount", amount.amount(), 1, Money.LIMIT);
    }
  }

  private InvoiceRoutes() {}

  static Reply show(Work work, Request request) {
    Ledger ledger = ledger(work, request.enrollmentId());
    if (!request
        .caller()
        .maySee(ledger.invoice() == null ? List.of() : ledger.invoice().order().owners())) {
      throw Refusal.notFound("invoice");
    }
    return Reply.ok(InvoiceView.of(ledger, request));
  }

  static Reply recordTransfer(Work work, Request request) {
    TransferBody body = request.body(TransferBody.class);
    return Reply.json(
        201,
        InvoiceView.of(
            RecordBankTransfer.handle(
                work, request.enrollmentId(), body.reference().strip(), body.amount()),
            request));
  }

  /** The reply is the first refund, and lists all: one for each payment that the amount spans. */
  static Reply refund(Work work, Request request) {
    RefundBody body = request.body(RefundBody.class);
    if (request.header("Idempotency-Key").isEmpty()) {
      throw Refusal.invalid(
          "Idempotency-Key", "is required, so that a repeated request cannot refund twice");
    }
    Ledger before = ledger(work, request.enrollmentId());
    Ledger after =
        Ledgers.save(work, before.refundByStaff(body.amount(), body.reason(), work.now()));
    List<JsonObject> made =
        after.movements().refunds().stream()
            .skip(before.movements().refunds().size())
            .map(refund -> Json.replyTree(RefundView.of(after, refund, request.caller())))
            .toList();
    JsonObject view = made.get(0).deepCopy();
    JsonArray all = new JsonArray();
    made.forEach(all::add);
    view.add("refunds", all);
    return Reply.json(201, view);
  }

  static Reply settle(Work work, Request request) {
    return change(work, request, (ledger, id) -> ledger.settleRefund(id, work.now()));
  }

  static Reply retry(Work work, Request request) {
    return change(work, request, Ledger::retryRefund);
  }

  private static Reply change(
      Work work, Request request, BiFunction<Ledger, String, Ledger> change) {
    request.noBody();
    String id = request.path("id");
    Ledger ledger =
        Ledgers.getOrStart(
            work, request.path("id", text -> new EnrollmentId(Movements.ledgerOf(text))));
    Ledger after = Ledgers.save(work, change.apply(ledger, id));
    return Reply.ok(RefundView.of(after, after.refund(id), request.caller()));
  }

  private static Ledger ledger(Work work, EnrollmentId id) {
    return Ledgers.find(work, id)
        .filter(found -> found.invoice() != null || !found.movements().payments().isEmpty())
        .orElseThrow(() -> Refusal.notFound("invoice"));
  }
}
