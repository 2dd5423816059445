package dev.matricula.payments.domain;

import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.Facts.eur;
import static dev.matricula.contracts.Facts.order;
import static dev.matricula.payments.domain.Steps.DEADLINE;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static java.time.Duration.ofDays;

import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.enrollment.SaleFacts;
import dev.matricula.contracts.payments.Schedule;
import dev.matricula.payments.ledger.Scenario.Step;
import dev.matricula.shared.kernel.Money;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/**
 * Sales that are more than one payment. The plan is EUR 300 in three parts, due on days 2, 32 and
 * 62, with seven days' grace. The order is three seats for EUR 600.
 */
public final class Sales {
  private Sales() {}

  public static Instant day(long number) {
    return START.plus(ofDays(number));
  }

  public static Schedule.Part part(long day, Money amount) {
    return new Schedule.Part(day(day), amount);
  }

  /** Ann's enrollment, whose price is the sum of the parts. */
  public static EnrollmentFacts inParts(String status, Schedule.Part... parts) {
    long sum = Stream.of(parts).mapToLong(part -> part.amount().amount()).sum();
    Schedule schedule = new Schedule(List.of(parts), ofDays(7));
    return enrollment(status, "price", parts[0].amount().withAmount(sum), "schedule", schedule);
  }

  public static EnrollmentFacts plan(String status, Schedule.Part... surcharges) {
    Stream<Schedule.Part> agreed = Stream.of(2, 32, 62).map(day -> part(day, eur(100)));
    return inParts(
        status, Stream.concat(agreed, Stream.of(surcharges)).toArray(Schedule.Part[]::new));
  }

  public static Step invoiceFor(SaleFacts sale) {
    return (ledger, now) -> ledger.issue(sale.invoice(DEADLINE), "secret", now);
  }

  public static Step planInvoice() {
    return invoiceFor(plan("pending_payment"));
  }

  public static Step orderInvoice() {
    return invoiceFor(order("pending_payment"));
  }

  public static Step creditUntil(Instant payBy) {
    return invoiceFor(order("on_account", "pay_by", payBy));
  }

  public static Step releaseLeaving(int seats, Money total) {
    return invoiceFor(order("paid", "seats", seats, "total", total));
  }

  public static Step moveOf(int number, Instant dueAt) {
    return (ledger, now) -> new Rescheduling(ledger, number, now).move(dueAt);
  }

  public static Step waiverOf(int number) {
    return (ledger, now) -> new Rescheduling(ledger, number, now).waive();
  }

  /** As enrollment says it: all of the price is kept but the refund. */
  public static Step cancellationRefunding(Money refund) {
    return (ledger, now) ->
        new Closing(ledger, now).keeping(ledger.invoice().total().amount() - refund.amount());
  }
}
