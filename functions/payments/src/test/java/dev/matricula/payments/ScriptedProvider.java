package dev.matricula.payments;

import static dev.matricula.contracts.Facts.PRICE;
import static java.time.Duration.ofMinutes;

import dev.matricula.payments.domain.Chargeback;
import dev.matricula.payments.domain.Invoice.Checkout;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.ProviderReport;
import dev.matricula.payments.domain.Refund;
import dev.matricula.payments.providers.Provider;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.testkit.TestPlatform;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A provider that answers as a test tells it to, and notes what it was asked. */
public final class ScriptedProvider implements Provider {
  public final List<Order> orders = new ArrayList<>();
  public final List<Refund> refunds = new ArrayList<>();
  public final List<Opened> open = new ArrayList<>();
  public int listings;

  private final String name;
  private final TestPlatform platform;
  private final List<Checkout> spent = new ArrayList<>();
  private ProviderReport known = ProviderReport.NONE;
  private RuntimeException failure;
  private Runnable meanwhile = () -> {};
  private long least;
  private long most = Money.LIMIT;

  ScriptedProvider(String name, TestPlatform platform) {
    this.name = name;
    this.platform = platform;
  }

  /** Its listings tell of this, and no webhook does. */
  public ScriptedProvider knows(ProviderReport report) {
    known = known.plus(report);
    return this;
  }

  public ScriptedProvider knows(Payment payment) {
    return knows(ProviderReport.of(payment));
  }

  public ScriptedProvider goesDown() {
    return fails(new Unavailable("Down"));
  }

  public ScriptedProvider refuses(String reason) {
    return fails(new Refused(reason));
  }

  public ScriptedProvider recovers() {
    return fails(null);
  }

  public ScriptedProvider takesFromTo(Money smallest, Money largest) {
    least = smallest.amount();
    most = largest.amount();
    return this;
  }

  /** As after a change of its key. */
  public ScriptedProvider forgetsItsCheckouts() {
    open.clear();
    return this;
  }

  /** This happens while the next call waits for its answer. */
  public ScriptedProvider duringItsNextCall(Runnable something) {
    meanwhile = something;
    return this;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Money atOnce(Money due) {
    return due.withAmount(Math.min(due.amount(), most));
  }

  @Override
  public Optional<Opened> openCheckout(Order order) {
    called();
    if (order.amount().amount() < least) {
      return Optional.empty();
    }
    orders.add(order);
    String id = "checkout_" + orders.size();
    Opened opened =
        new Opened(id, order.amount(), platform.now().plus(ofMinutes(35)), new Checkout(name, id));
    open.add(opened);
    return Optional.of(opened);
  }

  @Override
  public void expire(Opened opened) {
    open.remove(opened);
    spent.add(opened.checkout());
  }

  @Override
  public Listing list(Ledger ledger) {
    called();
    listings++;
    List<Checkout> ours = ledger.checkoutsAt(name);
    List<Checkout> unseen =
        Lists.without(
            ours,
            each ->
                spent.contains(each) || open.stream().map(Opened::checkout).anyMatch(each::equals));
    return new Listing(
        known, Lists.without(open, each -> !ours.contains(each.checkout())), spent, unseen);
  }

  /** It refuses more than its chargebacks have left of a payment of the whole price. */
  @Override
  public Refund.Report refund(String enrollmentId, Refund refund) {
    called();
    refunds.add(refund);
    long taken =
        known.about(List.of(refund.payment())).chargebacks().stream()
            .mapToLong(Chargeback::taken)
            .sum();
    return refund.amount().amount() > PRICE.amount() - taken
        ? refund.report(null, Refund.Status.FAILED)
        : refund.report("re_" + refunds.size(), Refund.Status.SUCCEEDED);
  }

  @Override
  public Optional<Notice> readWebhook(Function<String, Optional<String>> header, String body) {
    throw Provider.badSignature();
  }

  private ScriptedProvider fails(RuntimeException with) {
    failure = with;
    return this;
  }

  private void called() {
    Runnable once = meanwhile;
    meanwhile = () -> {};
    once.run();
    if (failure != null) {
      throw failure;
    }
  }
}
