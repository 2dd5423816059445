package dev.matricula.payments.domain;

import dev.matricula.shared.kernel.Lists;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** What a provider reports, by webhook or when asked. Any of it may be known already. */
public record ProviderReport(
    List<Payment> payments, List<Refund.Report> refunds, List<Chargeback> chargebacks) {
  public static final ProviderReport NONE = new ProviderReport(List.of(), List.of(), List.of());

  private static final int STEP = 10;

  public static ProviderReport of(Payment payment) {
    return new ProviderReport(List.of(payment), List.of(), List.of());
  }

  public static ProviderReport of(Refund.Report refund) {
    return new ProviderReport(List.of(), List.of(refund), List.of());
  }

  public static ProviderReport of(Chargeback chargeback) {
    return new ProviderReport(List.of(), List.of(), List.of(chargeback));
  }

  public ProviderReport plus(ProviderReport more) {
    return new ProviderReport(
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

  public ProviderReport about(Collection<PaymentRef> refs) {
    return new ProviderReport(
        payments.stream().filter(each -> refs.contains(each.ref())).toList(),
        refunds.stream().filter(each -> refs.contains(each.payment())).toList(),
        chargebacks.stream().filter(each -> refs.contains(each.payment())).toList());
  }

  /**
   * In pieces that each fit a transaction. A payment stays with its refunds unless they are many.
   */
  public List<ProviderReport> inSteps() {
    List<ProviderReport> steps = new ArrayList<>(List.of(NONE));
    for (PaymentRef ref : subjects()) {
      ProviderReport whole = about(List.of(ref));
      List<List<Refund.Report>> chunks =
          whole.refunds.isEmpty() ? List.of(List.of()) : Lists.chunks(whole.refunds, STEP);
      for (List<Refund.Report> some : chunks) {
        ProviderReport part = new ProviderReport(whole.payments, some, whole.chargebacks);
        ProviderReport last = steps.get(steps.size() - 1);
        if (last.size() > 0 && last.size() + part.size() > STEP) {
          steps.add(part);
        } else {
          steps.set(steps.size() - 1, last.plus(part));
        }
      }
    }
    return steps;
  }

  /** As much as is worth keeping while nobody knows whose it is. A listing tells the rest. */
  public ProviderReport firstStep() {
    return inSteps().get(0);
  }

  private int size() {
    return payments.size() + refunds.size() + chargebacks.size();
  }

  private static <T> List<T> join(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).distinct().toList();
  }
}
