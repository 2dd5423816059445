package dev.matricula.enrollment.domain;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.OrderId;
import dev.matricula.contracts.enrollment.OrderStatus;
import dev.matricula.enrollment.domain.Decision.Change;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A buyer's several seats, taken all at once and paid for by one {@link Sale}. It lends them to
 * attendees. When it ends, it keeps them until the saga has ended every attendee.
 *
 * @param applicant the buyer
 * @param attendees those who have a seat, or have used one up by completing
 * @param named how many attendees it has ever had
 * @param freed it has ended, and its seats are back with the cohort
 */
@RecordBuilder
public record Order(
    OrderId id,
    long revision,
    CohortId cohortId,
    Applicant applicant,
    Instant joinedAt,
    int seats,
    Money seatPrice,
    Sale sale,
    Form form,
    @Nullable String purchaseOrder,
    List<EnrollmentId> attendees,
    int named,
    boolean freed)
    implements Booking, OrderBuilder.With {
  public static final int SEAT_LIMIT = 100;

  public static Order draft(
      OrderId id, Cohort cohort, Applicant buyer, int seats, Form form, Instant now) {
    Money each = cohort.price(null, now);
    Price total = Price.of(Refusal.naming("seats", () -> each.withAmount(each.amount() * seats)));
    return OrderBuilder.builder()
        .id(id)
        .cohortId(cohort.id())
        .applicant(buyer)
        .joinedAt(now)
        .seats(seats)
        .seatPrice(each)
        .sale(Sale.draft(cohort, total))
        .form(form)
        .attendees(List.of())
        .build();
  }

  @Override
  public AccountId account() {
    return id.account();
  }

  @Override
  public boolean needsUndoing() {
    return !isLive() && !freed;
  }

  public OrderStatus status() {
    return switch (stage().status()) {
      case APPLIED, REQUESTED, WAITLISTED, PENDING_PAYMENT -> OrderStatus.PENDING_PAYMENT;
      case CONFIRMED -> sale.dunning() == null ? OrderStatus.PAID : OrderStatus.ON_ACCOUNT;
      case EXPIRED -> OrderStatus.EXPIRED;
      case CANCELLED -> OrderStatus.CANCELLED;
    };
  }

  public @Nullable Instant payBy() {
    return stage() instanceof Stage.Held held
        ? held.payBy()
        : sale.dunning() == null ? null : sale.creditUntil();
  }

  public int unassigned() {
    return seats - attendees.size();
  }

  /** Takes a step of its sale. Each that others hear of is its next revision. */
  public Decision<Order> take(Decision<Sale> step) {
    return step.map(
        next -> withSale(next).withRevision(step.change() == null ? revision : revision + 1));
  }

  /** Each attendee gets mail, so a buyer cannot swap without end. */
  public Decision<Order> name(EnrollmentId attendee, boolean byStaff) {
    requireLive();
    if (unassigned() == 0) {
      throw Refusal.conflict(
          "order_full", "Each of the order's seats has an attendee. Remove one first.");
    }
    if (!byStaff && named >= 3 * seats + (seatPrice.isZero() ? 0 : 10)) {
      throw Refusal.conflict(
          "too_many_swaps", "This order has had many attendees. Ask the school to name the next.");
    }
    return withAttendees(Lists.plus(attendees, attendee))
        .withNamed(named + 1)
        .tell(Change.ATTENDEE_NAMED);
  }

  /** An order that has ended goes on listing who was in it. */
  public Decision<Order> without(EnrollmentId attendee) {
    return isLive()
        ? withAttendees(Lists.without(attendees, attendee::equals)).tell(Change.ATTENDEE_REMOVED)
        : unchanged();
  }

  /** The total falls by the seats' price, or by the refund if staff choose one. */
  public Decision<Order> release(int count, @Nullable Money refund) {
    requireLive();
    if (count > unassigned()) {
      throw Refusal.conflict(
              "seats_assigned", "Only " + unassigned() + " of the order's seats have no attendee.")
          .with("field", "seats");
    }
    Money total = seatPrice.withAmount(price().amount().amount() - worthOf(count, refund).amount());
    return withSeats(seats - count)
        .take(sale.withPrice(price().withAmount(total)).tell(Change.SEATS_RELEASED));
  }

  /** What giving back so many seats takes off the total. */
  public Money worthOf(int count, @Nullable Money refund) {
    Money most = seatPrice.withAmount(seatPrice.amount() * count);
    if (refund != null) {
      requireRefundable(refund, most);
      return refund;
    }
    return status() == OrderStatus.PAID
        ? most.withAmount(Math.min(most.amount(), sale.funds().kept()))
        : most;
  }

  public Decision<Order> free() {
    return needsUndoing() ? withFreed(true).tell(Change.SEATS_FREED) : unchanged();
  }

  public Decision<Order> correct(Correction correction) {
    Applicant next = applicant.corrected(correction);
    return next.equals(applicant) ? unchanged() : withApplicant(next).tell(Change.CORRECTED);
  }

  public Decision<Order> erase() {
    return applicant.student() == null
        ? unchanged()
        : withApplicant(applicant.erased())
            .withForm(form.erased())
            .withPurchaseOrder(null)
            .tell(Change.ERASED);
  }

  private void requireRefundable(Money refund, Money most) {
    if (!refund.sameCurrency(most) || refund.amount() > most.amount()) {
      throw Refusal.invalid(
          "refund", "must be in " + most.currency() + " and no more than the price of those seats");
    }
    if (status() != OrderStatus.PAID) {
      throw Refusal.conflict(
              "order_not_paid",
              "The order is not paid for. Leave out the refund, and its total falls by the price of those seats.")
          .with("field", "refund");
    }
    sale.funds().requireKept(refund);
  }

  private void requireLive() {
    if (!isLive()) {
      throw Refusal.conflict("order_ended", "The order has expired or was cancelled.");
    }
  }

  private Decision<Order> unchanged() {
    return take(sale.unchanged());
  }

  private Decision<Order> tell(Change change) {
    return take(sale.tell(change));
  }
}
