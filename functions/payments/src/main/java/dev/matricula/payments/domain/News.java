package dev.matricula.payments.domain;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** What a provider reports, by webhook or when asked. Any of it may be known already. */
public record News(
    List<Payment> payments, List<Refund.Report> refunds, List<Chargeback> chargebacks) {
  public static final News NONE = new News(List.of(), List.of(), List.of());

  public static News of(Payment payment) {
    return new News(List.of(payment), List.of(), List.of());
  }

  public static News of(Refund.Report refund) {
    return new News(List.of(), List.of(refund), List.of());
  }

  public static News of(Chargeback chargeback) {
    return new News(List.of(), List.of(), List.of(chargeback));
  }

  public News plus(News more) {
    return new News(
        join(payments, more.payments),
        join(refunds, more.refunds),
        join(chargebacks, more.chargebacks));
  }

  /** The payments that any of it concerns. */
  public List<PaymentRef> subjects() {
    return Stream.of(
            payments.stream().map(Payment::ref),
            refunds.stream().map(Refund.Report::payment),
            chargebacks.stream().map(Chargeback::payment))
        .flatMap(refs -> refs)
        .distinct()
        .toList();
  }

  public News about(Collection<PaymentRef> refs) {
    return new News(
        payments.stream().filter(each -> refs.contains(each.ref())).toList(),
        refunds.stream().filter(each -> refs.contains(each.payment())).toList(),
        chargebacks.stream().filter(each -> refs.contains(each.payment())).toList());
  }

  private static <T> List<T> join(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).distinct().toList();
  }
}
