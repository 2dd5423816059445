package dev.matricula.payments;

import static dev.matricula.contracts.Facts.ACCOUNT;
import static dev.matricula.contracts.Facts.PRICE;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CANCELLED;
import static dev.matricula.payments.domain.Steps.DEADLINE;
import static dev.matricula.payments.domain.Steps.orderOf;
import static dev.matricula.payments.domain.Steps.paid;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.payments.domain.Invoice.Checkout;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.ProviderReport;
import dev.matricula.payments.invoice.IssueInvoice;
import dev.matricula.payments.ledger.Ledgers;
import dev.matricula.payments.ledger.Scenario.Step;
import dev.matricula.payments.payment.RecordReport;
import dev.matricula.payments.providers.Provider;
import dev.matricula.payments.providers.Providers;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.platform.Secrets;
import dev.matricula.shared.testkit.Answer;
import dev.matricula.shared.testkit.ContextTest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The context with ann's enrollment enr_1. Its own functions have no provider until a test fills in
 * a secret; a use case that is given {@link #providers} has two scripted ones.
 */
public abstract class PaymentsTest extends ContextTest {
  protected static final String ANN = "/enrollments/enr_1";
  protected static final String BOB = "/enrollments/enr_2";
  protected static final AccountId BOBS = new AccountId("enr_2");

  protected final Map<String, String> secrets = new HashMap<>();
  protected final ScriptedProvider stripe = new ScriptedProvider("stripe", platform);
  protected final ScriptedProvider gateway = new ScriptedProvider("gateway", platform);
  protected final Map<String, Provider> connected =
      new HashMap<>(Map.of("stripe", stripe, "gateway", gateway));
  protected final Providers providers = name -> Optional.ofNullable(connected.get(name));

  protected PaymentsTest() {
    super(new PaymentsContext());
    platform.settings.putAll(Map.of("GATEWAY_SECRET", "gateway", "STRIPE_SECRET", "stripe"));
    platform.provide(Secrets.class, id -> secrets.getOrDefault(id, "{}"));
  }

  /** For EUR 200, due in two days. */
  protected final Answer invoiced(AccountId id) {
    return command("issue_invoice", new IssueInvoice(id, orderOf(PRICE)));
  }

  protected final Answer invoiced() {
    return invoiced(ACCOUNT);
  }

  /** Stores what these steps make of ann's ledger. */
  protected final Ledger happened(Step... steps) {
    return platform
        .transactions()
        .call(
            work -> {
              Ledger ledger = Ledgers.getOrStart(work, ACCOUNT);
              for (Step step : steps) {
                ledger = Ledgers.save(work, step.apply(ledger, work.now()));
              }
              return ledger;
            });
  }

  protected final Ledger reported(AccountId id, ProviderReport report) {
    return RecordReport.inSteps(platform.transactions(), id, report, (work, ledger) -> ledger);
  }

  protected final Ledger paidByCard(Money amount) {
    return reported(ACCOUNT, ProviderReport.of(paid("first", amount)));
  }

  /** A checkout at Stripe that is on ann's invoice. */
  protected final Ledger checkoutOpened() {
    Provider.Order order = new Provider.Order(ACCOUNT, PRICE, "Systems", "url", DEADLINE, "key");
    Checkout checkout = stripe.openCheckout(order).orElseThrow().checkout();
    return happened((ledger, now) -> ledger.amend(invoice -> invoice.opened(checkout)));
  }

  protected final Answer transfer(String enrollment, String reference, Money amount) {
    return staff().post(enrollment + "/payments", Map.of("reference", reference, "amount", amount));
  }

  protected final Answer refund(String key, Money amount) {
    return staff()
        .with("Idempotency-Key", key)
        .post(ANN + "/refunds", Map.of("amount", amount, "reason", "Goodwill"));
  }

  protected final Event cancelled(Money keep) {
    return heard(CANCELLED, 3, enrollment("cancelled", "keep", keep));
  }

  protected final Ledger ledger() {
    return happened();
  }

  protected final Answer invoice() {
    return staff().get(ANN + "/invoice").expect(200);
  }

  protected final List<Object> logged() {
    return platform.logs.stream().map(line -> line.get("message")).toList();
  }
}
