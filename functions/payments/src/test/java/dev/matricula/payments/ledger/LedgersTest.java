package dev.matricula.payments.ledger;

import static dev.matricula.contracts.Facts.ACCOUNT;
import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_ISSUED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_PAID;
import static dev.matricula.payments.domain.Steps.DEADLINE;
import static dev.matricula.payments.domain.Steps.invoiceOf;
import static dev.matricula.payments.domain.Steps.orderOf;
import static java.time.Duration.ofHours;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.payments.PaymentsTest;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.store.Item;
import java.util.List;
import org.junit.jupiter.api.Test;

class LedgersTest extends PaymentsTest {
  @Test
  void eachEventHasTheNextRevision() {
    given(invoiced(), paidByCard(PRICE));
    assertThat(platform.published).map(Event::aggregateVersion).containsExactly(1L, 2L, 3L);
  }

  @Test
  void onlyTheEventThatIssuesTheInvoiceCarriesThePayLink() {
    String token = given().when(this::invoiced).data(INVOICE_ISSUED).payToken();
    assertThat(invoice().text("pay_url")).endsWith("/pay/" + token);
    assertThat(given().when(() -> paidByCard(PRICE)).data(INVOICE_PAID).payToken()).isNull();
  }

  @Test
  void aLedgerThatHasNotChangedIsNotWritten() {
    given(invoiced(), after(ofHours(1)));
    List<Item> before = platform.items();
    given(invoiced());
    assertThat(platform.items()).isEqualTo(before);
  }

  @Test
  void anInvoiceOfTheSecondFormatIsOnePayment() {
    String json =
        """
        {"revision": 1, "ledger": {"status": "open", "keep": 20000, "uncovered": false,
          "reopenings": 0, "set_aside": {"amounts": {}, "decisions": []},
          "invoice": {"order": %s, "pay_by": "%s", "secret": "secret", "checkouts": [], "unseen": []},
          "movements": {"id": "enr_1", "payments": [], "refunds": [], "chargebacks": [], "removals": []}}}
        """
            .formatted(Json.write(orderOf(PRICE)), DEADLINE);
    Item stored = new Item(Ledgers.key(ACCOUNT), "ledger", 2, 2, json, null, null);
    assertThat(Ledgers.KIND.read(stored).ledger())
        .isEqualTo(Scenario.given(invoiceOf(PRICE)).ledger());
  }

  @Test
  void aLedgerOfTheFirstFormatOpensWithNothingVoidedOrSetAside() {
    String json =
        """
        {"revision": 1, "ledger": {"status": "open", "keep": 20000, "uncovered": false,
          "invoice": {"order": %s, "pay_by": "%s", "secret": "secret", "checkouts": []},
          "movements": {"id": "enr_1", "payments": [], "refunds": [], "chargebacks": []}}}
        """
            .formatted(Json.write(orderOf(PRICE)), DEADLINE);

    assertThat(
            Ledgers.KIND
                .read(new Item(Ledgers.key(ACCOUNT), "ledger", 1, 1, json, null, null))
                .ledger())
        .isEqualTo(Scenario.given(invoiceOf(PRICE)).ledger());
  }
}
