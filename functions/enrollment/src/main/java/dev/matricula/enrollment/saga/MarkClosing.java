package dev.matricula.enrollment.saga;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.enrollment.booking.Bookings;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.enrollment.domain.Sale;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.shared.unitofwork.Transactions;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Fixes the deadline before the invoice is closed, unless staff have just moved it. */
public record MarkClosing(AccountId enrollmentId) {
  public record Answer(boolean closing, @Nullable Instant payBy) {}

  public static Answer handle(Transactions transactions, MarkClosing command) {
    Booking after = Bookings.change(transactions, command.enrollmentId, Sale::markClosing);
    return after.stage() instanceof Stage.Held held && held.closing()
        ? new Answer(true, held.payBy())
        : new Answer(false, null);
  }
}
