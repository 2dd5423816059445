package dev.matricula.payments.ledger;

import static dev.matricula.contracts.Facts.ACCOUNT;
import static dev.matricula.shared.testkit.TestPlatform.START;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.LedgerSummary.Decision;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.invoice.InstalmentView;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import java.time.Instant;
import java.util.List;

/**
 * Tests a ledger with no store: what it was, what happens, and the events that follow from that.
 *
 * <pre>{@code
 * given(invoiceOf(eur(200)))
 *     .when(paymentOf(eur(200)))
 *     .then(paymentReceived(eur(200)), invoicePaid());
 * }</pre>
 */
public record Scenario(Ledger ledger) {
  /** Something that happens to a ledger. */
  public interface Step {
    Ledger apply(Ledger ledger, Instant now);

    default Step at(Instant then) {
      return (ledger, now) -> apply(ledger, then);
    }
  }

  public static Scenario given(Step... steps) {
    return new Scenario(Ledger.empty(ACCOUNT)).and(steps);
  }

  public Scenario and(Step... steps) {
    Ledger next = ledger;
    for (Step step : steps) {
      next = step.apply(next, START);
    }
    return new Scenario(next);
  }

  public Outcome when(Step step) {
    return new Outcome(ledger, step);
  }

  public record Outcome(Ledger before, Step step) {
    /** Exactly these events follow, in this order. */
    public Outcome then(Change... expected) {
      assertThat(changes()).map(Change::of).containsExactly(expected);
      return this;
    }

    public void thenNothingChanges() {
      assertThat(after()).isEqualTo(before);
    }

    public void thenRefusedFor(String field) {
      assertThatThrownBy(this::after)
          .isInstanceOfSatisfying(
              Refusal.class,
              refusal -> assertThat(refusal.details()).containsEntry("field", field));
    }

    public void thenRefused(String code) {
      assertThatThrownBy(this::after)
          .isInstanceOfSatisfying(
              Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(code));
    }

    public Outcome andDue(Money amount) {
      assertThat(after().due()).contains(amount);
      return this;
    }

    /** Each instalment's status, by number, such as "paid open open". */
    public Outcome andThePartsAre(String statuses) {
      assertThat(InstalmentView.of(after(), START))
          .map(part -> Json.word(part.status()))
          .containsExactly(statuses.split(" "));
      return this;
    }

    public Outcome andNextIs(int number, Money due) {
      assertThat(after().nextInstalment().stream())
          .map(NextInstalment::number, NextInstalment::due)
          .containsExactly(tuple(number, due));
      return this;
    }

    public Outcome andAccessLastsUntil(Instant time) {
      assertThat(after().nextInstalment().map(NextInstalment::suspendAt)).contains(time);
      return this;
    }

    public Outcome andTheSeatDependsOnTheDeadline() {
      assertThat(after().verdict()).isEqualTo(InvoiceStatus.OPEN);
      assertThat(after().nextInstalment()).isEmpty();
      return this;
    }

    public Outcome andOwed(Money amount) {
      assertThat(after().movements().balance(amount.currency()).owed()).isEqualTo(amount.amount());
      return this;
    }

    public Outcome andTheDeadlineIs(Instant payBy) {
      assertThat(after().invoice().payBy()).isEqualTo(payBy);
      return this;
    }

    public Outcome andStaffMustDecide(Decision.Cause cause, Money amount) {
      assertThat(after().decisions()).containsExactly(new Decision(cause, amount));
      return this;
    }

    public Outcome andNothingWaitsForStaff() {
      assertThat(after().decisions()).isEmpty();
      return this;
    }

    /** The ids of the payments that the ledger's refunds go back to, oldest refund first. */
    public Outcome andRefundsGoTo(String... payments) {
      assertThat(after().movements().refunds())
          .map(each -> each.payment().id())
          .containsExactly(payments);
      return this;
    }

    public Ledger after() {
      return step.apply(before, START);
    }

    List<LedgerChange> changes() {
      return LedgerChange.between(before, after());
    }
  }
}
