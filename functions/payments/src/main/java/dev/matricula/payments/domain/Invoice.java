package dev.matricula.payments.domain;

import dev.matricula.shared.saga.InvoiceOrder;
import dev.matricula.shared.value.Lists;
import dev.matricula.shared.value.Money;
import java.time.Instant;
import java.util.List;

/**
 * What a student is asked to pay.
 *
 * @param secret the unguessable part of the pay link
 * @param checkouts those that were opened and may have been paid, or may yet be
 */
public record Invoice(InvoiceOrder order, Instant payBy, String secret, List<Checkout> checkouts) {
  /** Each is asked about before the invoice closes, so their number is bounded. */
  private static final int CHECKOUT_LIMIT = 20;

  public record Checkout(String provider, String id) {}

  public Money total() {
    return order.total();
  }

  public boolean canOpenCheckout() {
    return checkouts.size() < CHECKOUT_LIMIT;
  }

  public Invoice dueBy(Instant later) {
    return later.isAfter(payBy) ? new Invoice(order, later, secret, checkouts) : this;
  }

  public Invoice opened(Checkout checkout) {
    return new Invoice(order, payBy, secret, Lists.upsert(checkouts, checkout::equals, checkout));
  }

  public Invoice without(List<Checkout> spent) {
    return new Invoice(
        order, payBy, secret, checkouts.stream().filter(each -> !spent.contains(each)).toList());
  }
}
