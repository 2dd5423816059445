package dev.matricula.local.simulation.oracle;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.enrollment.EndReason;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.outbox.Event;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks that each step of an enrollment was the one that the rules call for, and takes it too. */
record Seating(Model model) {
  private static final Duration TIME_TO_PAY = Duration.ofMinutes(30);

  /** {@code call} is the request that committed the event, if one did. */
  void follow(Event event, @Nullable Call call, Instant now) {
    EnrollmentFacts facts = Json.read(event.data(), EnrollmentFacts.class);
    String id = facts.enrollmentId().value();
    Seat seat =
        event.aggregateVersion() == 1 && !model.seats.containsKey(id)
            ? join(facts, requireNonNull(call), now)
            : model.seat(id);
    Account account = model.account(id);
    switch (event.type()) {
      case "enrollment.seat_held" -> hold(seat, facts, event.occurredAt());
      case "enrollment.confirmed" -> {
        if (seat.status.waits()) {
          takeSeat(seat);
        }
        boolean paid = !seat.mustPay() || account.timesPaid > seat.reopened;
        model.require(paid, id, "is confirmed although it has not been paid for");
      }
      case "enrollment.extended" -> {
        Instant payBy = requireNonNull(facts.payBy());
        boolean given =
            call == null
                ? !payBy.isAfter(requireNonNull(account.shown.payBy()))
                : payBy.equals(Instant.parse(call.body.text("pay_by")));
        model.require(given, id, "has a deadline that nobody gave it");
        seat.dueBy(payBy);
      }
      case "enrollment.reopened" -> {
        boolean voided = account.reopened > seat.reopened++;
        model.require(voided, id, "must pay again although no transfer was voided");
        seat.dueBy(requireNonNull(facts.payBy()));
        model.reach(Branch.REOPENED, true);
      }
      case "enrollment.expired" -> {
        boolean closed = account.expired || account.uncovered;
        model.require(closed, id, "expired although its invoice did not close at its deadline");
        model.reach(Branch.EXPIRED, true);
        seat.refundedToStudent = seat.wasLetIn();
        end(seat);
      }
      case "enrollment.cancelled" -> cancel(seat, facts, call, now);
      case "enrollment.transferred" -> {
        seat.refundUntil = requireNonNull(call).refundUntil;
        seat.cohort = call.body.text("cohort_id");
        seat.revision = facts.cohort().revision();
        model.reach(Branch.TRANSFERRED, true);
      }
      case "enrollment.corrected" -> correct(seat, requireNonNull(call));
      case "enrollment.erased" -> {
        String named = Seat.personAt(requireNonNull(call).body.text("email"));
        model.require(seat.person.equals(named), id, "was erased with someone else");
        seat.erased = true;
        model.reach(Branch.ERASED, true);
      }
      default -> {}
    }
    if (!event.type().endsWith(".restated")) {
      seat.status = facts.status();
    }
    boolean fits = model.seated(seat.cohort) <= model.course(seat.cohort).terms().capacity();
    model.require(fits, seat.cohort, "holds more students than seats");
  }

  private Seat join(EnrollmentFacts facts, Call call, Instant now) {
    boolean imported = call.route.endsWith("/roster");
    String address = imported ? requireNonNull(facts.student()).email().value() : call.address();
    // A roster's rows are dated up to a second ahead.
    Seat seat =
        new Seat(facts.enrollmentId().value(), address, call, imported ? now.plusSeconds(1) : now);
    seat.cohort = call.id();
    seat.revision = facts.cohort().revision();
    seat.promo = !imported && call.has("promo_code") ? call.body.text("promo_code") : null;
    Stream<String> rows = call.body.body().lines();
    seat.paidOutside =
        imported && rows.anyMatch(row -> row.startsWith(address + ",") && row.endsWith(",yes"));
    Stream.ofNullable(requireNonNull(facts.student()).name())
        .filter(name -> !name.contains("@"))
        .forEach(seat.names::add);
    Course.Terms terms = model.course(seat.cohort).at(seat.revision);
    seat.price = model.price(terms, seat.promo);
    seat.refundUntil = Set.of(terms.refundUntil());
    model.expect(facts.price().amount(), seat.price, seat.id, "its price");
    Stream<Seat> theirs = model.in(seat.cohort).filter(each -> each.person.equals(seat.person));
    boolean first = theirs.noneMatch(each -> imported || each.status.isLive());
    model.require(first, seat.id, "is a second enrollment of one person");
    model.seats.put(seat.id, seat);
    if (seat.promo != null) {
      Model.Promo promo = requireNonNull(model.promos.get(seat.promo));
      boolean withinLimit = model.using(seat.promo).count() <= promo.uses();
      model.require(withinLimit, seat.id, "is one use of its promo code too many");
      model.reach(Branch.PROMO_USED, true);
      model.reach(
          Branch.PRICE_ROUNDED_DOWN,
          seat.price == 0 && terms.price() > 0 && promo.percentOff() < 100);
    }
    return seat;
  }

  private void hold(Seat seat, EnrollmentFacts facts, Instant at) {
    takeSeat(seat);
    model.require(seat.mustPay(), seat.id, "is asked for money that it does not owe");
    Course.Terms terms = model.course(seat.cohort).terms();
    Instant byStart = Collections.max(List.of(terms.startsAt(), at.plus(TIME_TO_PAY)));
    seat.dueBy(Collections.min(List.of(at.plus(terms.window()), byStart)));
    model.expect(requireNonNull(facts.payBy()), seat.payBy, seat.id, "its deadline");
    model.reach(Branch.DUE_BY_THE_START, seat.payBy.equals(byStart));
  }

  /** Requests that overlap may be seated in either order. */
  private void takeSeat(Seat seat) {
    Stream<Seat> waiting = model.in(seat.cohort).filter(each -> each.status.waits());
    boolean next = waiting.noneMatch(each -> each.joined.isBefore(seat.askedBy.began));
    model.require(next, seat.id, "was seated before someone who came earlier");
    model.require(
        !model.course(seat.cohort).cancelled, seat.id, "was seated in a cancelled cohort");
    model.reach(Branch.SEATED_FROM_THE_LINE, seat.status == EnrollmentStatus.WAITLISTED);
  }

  private void cancel(Seat seat, EnrollmentFacts facts, @Nullable Call call, Instant now) {
    Course course = model.course(seat.cohort);
    boolean justified =
        switch (requireNonNull(facts.reason())) {
          case CANCELLED_BY_STAFF -> call != null && call.byStaff();
          case CANCELLED_BY_STUDENT -> call != null && !call.byStaff();
          case COHORT_CANCELLED -> course.cancelled;
          case ENROLLMENT_CLOSED -> seat.status.waits() && !now.isBefore(course.terms().closesAt());
          case PAYMENT_REVERSED -> model.account(seat.id).uncovered;
          case NOT_PAID_IN_TIME, REJECTED, REMOVED_FROM_ORDER, ORDER_ENDED -> false;
        };
    model.require(justified, seat.id, "was cancelled as " + facts.reason() + " without cause");
    if (call != null) {
      seat.refund = call.has("refund") ? call.body.number("refund.amount") : null;
      seat.revokedByStaff = call.body.text("revoke_certificate").equals("true");
      boolean paid = !call.byStaff() && seat.wasLetIn() && seat.price > 0;
      seat.refundedToStudent = paid && seat.refund == null;
      model.reach(Branch.STUDENT_REFUNDED, seat.refundedToStudent);
      model.reach(Branch.LEFT_WITHOUT_REFUND, paid && seat.refund != null);
    }
    model.reach(Branch.LINE_CLOSED, facts.reason() == EndReason.ENROLLMENT_CLOSED);
    model.reach(Branch.COHORT_CANCELLED, facts.reason() == EndReason.COHORT_CANCELLED);
    end(seat);
  }

  private void end(Seat seat) {
    if (seat.status != EnrollmentStatus.CONFIRMED) {
      model.reach(Branch.PROMO_GIVEN_BACK, seat.promo != null);
      seat.promo = null;
    }
  }

  private void correct(Seat seat, Call call) {
    if (call.has("name")) {
      seat.names.add(call.body.text("name"));
    }
    String address =
        call.byStaff()
            ? call.has("email") ? call.body.text("email") : seat.address
            : seat.status.isLive() ? call.address() : seat.address;
    model.reach(Branch.ADDRESS_CORRECTED, !address.equals(seat.address));
    seat.address = address;
  }
}
