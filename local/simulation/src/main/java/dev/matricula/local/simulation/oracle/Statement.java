package dev.matricula.local.simulation.oracle;

import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.shared.kernel.Money;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a ledger shows after a commit: what it has heard of, and what it has made of that.
 *
 * @param blocked the last press of Pay led to no checkout
 * @param listed the money that waits for staff to decide, by currency
 */
public record Statement(
    String id,
    InvoiceStatus status,
    @Nullable Instant payBy,
    @Nullable Bill bill,
    @Nullable NextInstalment next,
    boolean blocked,
    long keptForSeat,
    List<In> payments,
    List<Out> refunds,
    Map<String, Long> listed) {

  /** The sale as its invoice last heard of it. */
  public record Bill(long total, int parts, @Nullable Instant creditUntil) {}

  /** {@code status} is succeeded, failed, or on_its_way. */
  public record In(String provider, String id, Money amount, String status, long chargedBack) {
    boolean arrived() {
      return status.equals("succeeded");
    }

    boolean is(In other) {
      return provider.equals(other.provider) && id.equals(other.id);
    }
  }

  public record Out(
      String id,
      String provider,
      String payment,
      Money amount,
      String status,
      String cause,
      boolean byHand) {
    long claim() {
      return status.equals("cancelled") ? 0 : amount.amount();
    }

    boolean isOf(In in) {
      return in.provider().equals(provider) && in.id().equals(payment);
    }

    boolean awaitsStaff() {
      return status.equals("failed") || status.equals("manual");
    }
  }

  static Statement empty(String id) {
    return new Statement(
        id, InvoiceStatus.UNMATCHED, null, null, null, false, 0, List.of(), List.of(), Map.of());
  }

  /** Without the refunds that were decided since the earlier statement. */
  Statement undecided(Statement earlier) {
    List<Out> known =
        refunds.stream()
            .filter(
                each -> each.cause().equals("provider") || earlier.refund(each.id()).isPresent())
            .toList();
    return new Statement(
        id, status, payBy, bill, next, blocked, keptForSeat, payments, known, listed);
  }

  Optional<Out> refund(String refundId) {
    return refunds.stream().filter(each -> each.id().equals(refundId)).findFirst();
  }

  Stream<In> arrived(String currency) {
    return payments.stream()
        .filter(each -> each.arrived() && each.amount().currency().equals(currency));
  }

  long held(String currency) {
    return arrived(currency).mapToLong(this::left).sum();
  }

  /** What is held, with the refunds that must fail and so come back. */
  long cover(String currency) {
    return held(currency) + inDoubt(currency);
  }

  long refunded(String currency) {
    return claims(out -> out.amount().currency().equals(currency));
  }

  /** What counts towards the invoice. Secured seats are not asked for a refund that must fail. */
  long paid() {
    return bill != null && (bill.parts() > 1 || bill.creditUntil() != null)
        ? cover(Account.EUR)
        : held(Account.EUR);
  }

  /** What came and is no longer there. */
  long gone(String currency) {
    return arrived(currency).mapToLong(in -> in.amount().amount()).sum() - cover(currency);
  }

  long chargedBack(String currency) {
    return arrived(currency).mapToLong(In::chargedBack).sum();
  }

  /** Refunds on their way out of a payment that no longer has the money. */
  long inDoubt(String currency) {
    return arrived(currency).mapToLong(in -> Math.min(Math.max(0, -left(in)), pending(in))).sum();
  }

  private long pending(In in) {
    return claims(out -> out.isOf(in) && out.status().equals("pending"));
  }

  long sumOfPayments(Predicate<In> which) {
    return payments.stream().filter(which).mapToLong(each -> each.amount().amount()).sum();
  }

  long claims(Predicate<Out> which) {
    return refunds.stream().filter(which).mapToLong(Out::claim).sum();
  }

  private long left(In in) {
    return in.amount().amount() - in.chargedBack() - claims(out -> out.isOf(in));
  }
}
