package dev.matricula.local.simulation.oracle;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.payments.Schedule;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.outbox.Event;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks that each step of an enrollment was the one that the rules call for, and takes it too. */
record Seating(Model model, Selling selling, Collecting collecting) {
  Seating(Model model) {
    this(model, new Selling(model), new Collecting(model));
  }

  /** {@code call} is the request that committed the event, if one did. */
  void follow(Event event, @Nullable Call call, Instant now) {
    EnrollmentFacts facts = Json.read(event.data(), EnrollmentFacts.class);
    String id = facts.enrollmentId().value();
    Instant at = event.occurredAt();
    Seat seat =
        event.aggregateVersion() == 1 && !model.seats.containsKey(id)
            ? new Joining(model, requireNonNull(call)).join(facts, at, now)
            : model.seat(id);
    switch (event.type()) {
      case "enrollment.restated" -> {
        return;
      }
      case "enrollment.approved" -> {
        seat.approved = true;
        seat.arriving = requireNonNull(call).began;
        seat.joined = now;
        model.reach(Branch.APPROVED, true);
      }
      case "enrollment.seat_held" -> hold(seat, requireNonNull(facts.payBy()), at);
      case "enrollment.reserved", "enrollment.confirmed", "enrollment.reopened" -> {
        if (seat.order != null) {
          followOrder(seat, seat.order, facts);
        } else if (facts.status() == EnrollmentStatus.CONFIRMED) {
          confirm(seat, facts, at);
        } else {
          selling.reopen(seat, requireNonNull(facts.payBy()));
        }
      }
      case "enrollment.extended" -> selling.extend(seat, requireNonNull(facts.payBy()), call);
      case "enrollment.instalment_due" -> collecting.take(seat, Collecting.Step.REMINDED, at);
      case "enrollment.instalment_overdue" -> collecting.take(seat, Collecting.Step.OVERDUE, at);
      case "enrollment.suspended", "enrollment.resumed" -> {
        seat.suspended = event.type().endsWith(".suspended");
        collecting.take(
            seat, seat.suspended ? Collecting.Step.SUSPENDED : Collecting.Step.RESUMED, at);
      }
      case "enrollment.paid_off" -> {
        collecting.take(seat, Collecting.Step.PAID_OFF, at);
        model.reach(Branch.CERTIFIED_ONCE_PAID, !seat.waitsFor.isEmpty());
        seat.inDebt = false;
        seat.mayBeCertified = true;
        seat.mayBeCertified = true;
        seat.waitsFor.clear();
      }
      case "enrollment.expired" -> {
        selling.expire(seat);
        giveBackPromo(seat);
      }
      case "enrollment.cancelled" -> cancel(seat, facts, call, now);
      case "enrollment.transferred" -> transfer(seat, facts, requireNonNull(call), at);
      case "enrollment.corrected" -> {
        selling.correct(seat, requireNonNull(call));
        Stream.of("name").filter(call::has).map(call.body::text).forEach(seat.names::add);
      }
      case "enrollment.erased" -> selling.erase(seat, requireNonNull(call));
      default -> {}
    }
    settle(seat, facts);
  }

  private void settle(Seat seat, EnrollmentFacts facts) {
    seat.status = facts.status();
    seat.owing = facts.isOwing();
    seat.everConfirmed |= seat.isConfirmed();
    seat.inDebt |= seat.owing;
    seat.suspended &= seat.isConfirmed();
    seat.mayBeCertified |= seat.isConfirmed() && !seat.owing;
    boolean forgotten = seat.isConfirmed() && seat.inDebt && !seat.owing;
    model.require(!forgotten, seat.id, "owes nothing although it was not paid off");
    model.expect(facts.price().amount(), seat.price, seat.id, "its price");
    Schedule schedule = facts.schedule();
    if (schedule != null || !seat.laterParts.isEmpty()) {
      List<Schedule.Part> parts = schedule == null ? List.of() : schedule.parts();
      model.expect(parts.stream().skip(1).toList(), seat.laterParts, seat.id, "its later parts");
      model.expect(parts.get(0).amount().amount(), seat.firstPart(), seat.id, "its first part");
    }
  }

  private void hold(Seat seat, Instant payBy, Instant at) {
    takeSeat(seat);
    selling.hold(seat, payBy, at);
    Course.Plan plan = seat.plan;
    if (plan != null) {
      Instant dueAt = Collections.min(List.of(payBy, at.plus(plan.interval())));
      for (int number = 2; number <= plan.parts(); number++) {
        dueAt = dueAt.plus(plan.interval());
        seat.laterParts.add(new Schedule.Part(dueAt, Account.euros(seat.price / plan.parts())));
      }
      seat.grace = plan.grace();
    }
  }

  private void takeSeat(Seat seat) {
    selling.takeSeats(seat, seat.arriving);
    model.reach(Branch.SEATED_FROM_THE_LINE, seat.status == EnrollmentStatus.WAITLISTED);
  }

  private void confirm(Seat seat, EnrollmentFacts facts, Instant at) {
    if (seat.status.waits()) {
      takeSeat(seat);
    }
    selling.confirm(seat, at);
    if (!seat.laterParts.isEmpty() && !facts.isOwing()) {
      collecting.take(seat, Collecting.Step.PAID_OFF, at);
    }
  }

  private void followOrder(Seat attendee, Order order, EnrollmentFacts facts) {
    model.expect(facts.status(), order.status, attendee.id, "its status as an attendee");
    attendee.reopened += attendee.isConfirmed() ? 1 : 0;
    model.reach(Branch.ATTENDEE_LET_IN, order.isConfirmed());
    model.reach(Branch.ATTENDEE_SHUT_OUT, attendee.isConfirmed());
  }

  private void transfer(Seat seat, EnrollmentFacts facts, Call call, Instant at) {
    seat.refundUntil = call.refundUntil;
    seat.cohort = call.body.text("cohort_id");
    seat.revision = facts.cohort().revision();
    model.reach(Branch.TRANSFERRED, true);
    long surcharge = requireNonNullElse(call.cents("surcharge"), 0L);
    if (surcharge > 0) {
      model.reach(Branch.SURCHARGED, true);
      model.reach(Branch.FIRST_INVOICE_FOR_A_SURCHARGE, !seat.mustPay());
      Instant dueAt = model.course(seat.cohort).terms().payBy(at);
      seat.laterParts.add(new Schedule.Part(dueAt, Account.euros(surcharge)));
      seat.costs(seat.price + surcharge);
      seat.inDebt = true;
    }
  }

  private void cancel(Seat seat, EnrollmentFacts facts, @Nullable Call call, Instant now) {
    EndReason reason = requireNonNull(facts.reason());
    selling.cancel(seat, reason, call, now);
    seat.rejected = reason == EndReason.REJECTED;
    model.reach(Branch.REJECTED, seat.rejected);
    model.reach(Branch.ATTENDEE_ENDED_WITH_THE_ORDER, reason == EndReason.ORDER_ENDED);
    giveBackPromo(seat);
    Order order = seat.order;
    if (order != null) {
      // Whoever gives the seat back loses its certificate. A graduate who leaves keeps both.
      boolean keeps = !seat.completed.isEmpty() && !facts.revokesCertificate();
      boolean forfeits =
          switch (reason) {
            case REMOVED_FROM_ORDER -> true;
            case CANCELLED_BY_STUDENT -> !keeps;
            case CANCELLED_BY_STAFF -> false;
            default -> order.revokedByStaff || order.refundedToStudent;
          };
      seat.refundedToStudent = forfeits && seat.wasLetIn();
      seat.revokedByStaff &= seat.wasLetIn();
    }
  }

  private void giveBackPromo(Seat seat) {
    if (!seat.isConfirmed()) {
      model.reach(Branch.PROMO_GIVEN_BACK, seat.promo != null);
      seat.promo = null;
    }
  }
}
