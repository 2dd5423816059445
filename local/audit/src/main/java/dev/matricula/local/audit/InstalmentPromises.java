package dev.matricula.local.audit;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.payments.domain.Invoice;
import dev.matricula.payments.domain.Ledger;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * The part of promises 3 and 5 that concerns a price in parts: they add up, and lateness suspends.
 */
final class InstalmentPromises {
  /** Some rounds of the sweep, which makes up for a lost timer. */
  private static final Duration LATE = Duration.ofMinutes(5);

  private InstalmentPromises() {}

  static void atRest(Snapshot state, Instant now, Findings findings) {
    for (Booking booking : state.bookings()) {
      AccountId id = booking.account();
      Ledger ledger = state.ledger(id);
      Invoice invoice = ledger.invoice();
      if (!(booking.stage() instanceof Stage.Confirmed)) {
        continue;
      }
      if (invoice != null) {
        long sum = invoice.parts().parts().stream().mapToLong(part -> part.amount().amount()).sum();
        findings.requireEqual(
            sum, booking.price().amount().amount(), 3, id, "the sum of its instalments");
      }
      findings.requireEqual(
          booking.sale().dunning() != null,
          ledger.isSecured(),
          3,
          id,
          "whether it is asked for more");
      Optional<Instant> suspendAt = ledger.nextInstalment().map(NextInstalment::suspendAt);
      if (booking.sale().isSuspended()) {
        findings.require(
            suspendAt.filter(at -> !at.isAfter(now)).isPresent(),
            5,
            id,
            "is suspended although nothing is past its grace period");
      } else if (!ledger.isProcessing()
          && suspendAt.filter(at -> at.plus(LATE).isBefore(now)).isPresent()) {
        findings.add(5, id, "is not suspended although its grace period has passed");
      }
    }
  }
}
