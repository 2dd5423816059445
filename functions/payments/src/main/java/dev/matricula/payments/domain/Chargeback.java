package dev.matricula.payments.domain;

import dev.matricula.shared.kernel.Money;

/**
 * Money that the payer's bank took back. If the school wins the dispute, it is reversed for good.
 */
public record Chargeback(PaymentRef payment, String id, Money amount, boolean reversed) {
  public long taken() {
    return reversed ? 0 : amount.amount();
  }

  public boolean isSame(Chargeback other) {
    return payment.equals(other.payment) && id.equals(other.id);
  }

  Chargeback merge(Chargeback report) {
    Money larger = report.amount.amount() > amount.amount() ? report.amount : amount;
    return new Chargeback(payment, id, larger, reversed || report.reversed);
  }
}
