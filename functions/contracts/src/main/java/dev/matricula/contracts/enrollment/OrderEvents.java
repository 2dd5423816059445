package dev.matricula.contracts.enrollment;

import dev.matricula.shared.outbox.EventFamily;
import dev.matricula.shared.outbox.EventType;

/** What enrollment says of an order. */
public final class OrderEvents {
  public static final EventFamily<OrderFacts> ALL = new EventFamily<>(OrderFacts.class);

  /** The seats are the buyer's until {@code pay_by}. */
  public static final EventType<OrderFacts> PLACED = ALL.add("order.placed");

  /** Half of the payment window has passed, or an order on account is due soon. */
  public static final EventType<OrderFacts> REMINDED = ALL.add("order.reminded");

  /** Staff moved {@code pay_by}, or it moved by itself. */
  public static final EventType<OrderFacts> EXTENDED = ALL.add("order.extended");

  /** Staff let its attendees in before it is paid for. */
  public static final EventType<OrderFacts> ON_ACCOUNT = ALL.add("order.on_account");

  /** It is on account, and {@code pay_by} has passed. Nobody loses a seat by that. */
  public static final EventType<OrderFacts> OVERDUE = ALL.add("order.overdue");

  /** It is paid for, or costs nothing. */
  public static final EventType<OrderFacts> PAID = ALL.add("order.paid");

  /** The transfer that paid it was voided, so it is {@code pending_payment} again. */
  public static final EventType<OrderFacts> REOPENED = ALL.add("order.reopened");

  /** An attendee has one of its seats. */
  public static final EventType<OrderFacts> ATTENDEE_NAMED = ALL.add("order.attendee_named");

  /** An attendee's seat is back with the order. */
  public static final EventType<OrderFacts> ATTENDEE_REMOVED = ALL.add("order.attendee_removed");

  /** Staff gave some unassigned seats back to the cohort, and {@code total} follows. */
  public static final EventType<OrderFacts> SEATS_RELEASED = ALL.add("order.seats_released");

  /** The invoice closed unpaid. */
  public static final EventType<OrderFacts> EXPIRED = ALL.add("order.expired");

  /** It ended for any {@code reason} but {@code not_paid_in_time}. */
  public static final EventType<OrderFacts> CANCELLED = ALL.add("order.cancelled");

  /** It had ended, and now its attendees have too. Its seats are the line's again. */
  public static final EventType<OrderFacts> SEATS_FREED = ALL.add("order.seats_freed");

  /** The buyer's name, address or language changed, and {@code owners} with the address. */
  public static final EventType<OrderFacts> CORRECTED = ALL.add("order.corrected");

  /** The cohort's {@code starts_at}, {@code classroom_url} or {@code external_id} changed. */
  public static final EventType<OrderFacts> COHORT_CHANGED = ALL.add("order.cohort_changed");

  /** Drop the buyer's name and address, and do not take them from an older event. */
  public static final EventType<OrderFacts> ERASED = ALL.add("order.erased");

  /** A projection is being rebuilt. */
  public static final EventType<OrderFacts> RESTATED = ALL.add("order.restated");

  private OrderEvents() {}
}
