package dev.matricula.payments.payment;

import dev.matricula.payments.providers.Provider;
import dev.matricula.payments.providers.Providers;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.unitofwork.Transactions;
import java.util.Map;

/** One provider's webhooks over HTTP. */
public record WebhookRoute(String provider) {
  public Reply receive(Transactions transactions, Request request) {
    Providers.of(transactions.platform())
        .find(provider)
        .orElseThrow(Provider::badSignature)
        .readWebhook(request::header, request.text())
        .ifPresent(notice -> RecordReport.fromWebhook(transactions, notice));
    return Reply.ok(Map.of("received", true));
  }
}
