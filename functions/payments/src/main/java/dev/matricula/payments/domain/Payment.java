package dev.matricula.payments.domain;

import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Rules;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * An attempt to pay. Its status only moves down the list, so the order of reports is no matter.
 *
 * @param named what the provider has as its enrollment's id, if that is not its ledger's id
 * @param payer who paid, kept only while staff may need it to tell whose money this is
 * @param valueDate when a bank transfer reached the account
 */
@RecordBuilder
public record Payment(
    PaymentRef ref,
    Status status,
    Money amount,
    @Nullable String named,
    @Nullable String payer,
    @Nullable LocalDate valueDate)
    implements PaymentBuilder.With {
  private static final int TEXT_LIMIT = 255;

  public enum Status {
    PENDING,
    AUTHORIZED,
    FAILED,
    SUCCEEDED
  }

  public static Payment of(PaymentRef ref, Status status, Money amount) {
    return PaymentBuilder.builder().ref(ref).status(status).amount(amount).build();
  }

  /** Money is never turned away for what comes with it, so long texts are cut. */
  public Payment from(String enrollment, @Nullable String who) {
    return withNamed(Rules.cut(enrollment, TEXT_LIMIT))
        .withPayer(who == null ? null : Rules.cut(who, TEXT_LIMIT));
  }

  public boolean isMoney() {
    return status == Status.SUCCEEDED;
  }

  /** Money of which a provider can be asked. */
  public boolean isAtAProvider() {
    return isMoney() && !ref.goesBackByHand();
  }

  public boolean isOnItsWay() {
    return status == Status.PENDING || status == Status.AUTHORIZED;
  }

  public long received() {
    return isMoney() ? amount.amount() : 0;
  }

  /** A listing is current, so what it shows on its way is, though an earlier try failed. */
  Payment resumedBy(Payment listed) {
    boolean resumed = status == Status.FAILED && listed.ref.equals(ref) && listed.isOnItsWay();
    return resumed ? withStatus(listed.status) : this;
  }

  /** A part chargeback that comes first understates the payment, so the larger amount stands. */
  Payment merge(Payment report) {
    boolean larger =
        isMoney()
            && report.isMoney()
            && report.amount.sameCurrency(amount)
            && report.received() > received();
    Payment newer = larger || report.status.compareTo(status) > 0 ? report : this;
    return newer
        .withNamed(named == null ? report.named : named)
        .withPayer(payer == null ? report.payer : payer);
  }
}
