package dev.matricula.payments.domain;

import dev.matricula.shared.value.Money;

/** An attempt to pay. Its status only moves down the list, so the order of reports is no matter. */
public record Payment(PaymentRef ref, Status status, Money amount) {
  public enum Status {
    PENDING,
    AUTHORIZED,
    FAILED,
    SUCCEEDED
  }

  public boolean isMoney() {
    return status == Status.SUCCEEDED;
  }

  public long received() {
    return isMoney() ? amount.amount() : 0;
  }

  /** A part chargeback that comes first understates the payment, so the larger amount stands. */
  Payment merge(Payment report) {
    boolean larger =
        isMoney()
            && report.isMoney()
            && report.amount.sameCurrency(amount)
            && report.received() > received();
    return larger || report.status.compareTo(status) > 0 ? report : this;
  }
}
