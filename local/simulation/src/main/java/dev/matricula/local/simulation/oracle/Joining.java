package dev.matricula.local.simulation.oracle;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.enrollment.Student;
import java.time.Instant;
import java.util.stream.Stream;

/** Checks an enrollment's first step, which fixes its price and its terms. */
record Joining(Model model, Call call) {
  /** {@code at} is when the request read its clock, and {@code now} when it committed. */
  Seat join(EnrollmentFacts facts, Instant at, Instant now) {
    Student student = requireNonNull(facts.student());
    boolean imported = call.route.endsWith("/roster");
    Order order = model.orders.get(call.id());
    String address =
        imported
            ? student.email().value()
            : order == null ? call.address() : call.body.text("email");
    // A roster's rows are dated up to a second ahead.
    Seat seat =
        new Seat(facts.enrollmentId().value(), address, call, imported ? now.plusSeconds(1) : now);
    String cohort = order == null ? call.id() : order.cohort;
    Course.Terms terms = model.course(cohort).at(facts.cohort().revision());
    seat.enter(cohort, facts.cohort().revision(), terms);
    Stream.ofNullable(student.name()).filter(name -> !name.contains("@")).forEach(seat.names::add);
    Stream<Seat> theirs = model.in(cohort).filter(each -> each.person.equals(seat.person));
    boolean first =
        theirs.noneMatch(
            each ->
                each.status.isLive() || (imported && (each.order == null || each.everConfirmed)));
    model.require(first, seat.id, "is a second enrollment of one person");
    model.seats.put(seat.id, seat);
    if (order != null) {
      seat.order = order;
      seat.costs(0);
      order.attendees.add(seat);
    } else if (imported) {
      Stream<String> rows = call.body.body().lines();
      seat.paidOutside =
          rows.anyMatch(row -> row.startsWith(address + ",") && row.endsWith(",yes"));
      seat.costs(model.price(terms, null, at));
    } else {
      buy(seat, terms, at);
    }
    boolean applies = order == null && terms.byApproval() && !call.byStaff();
    boolean applied = facts.status() == EnrollmentStatus.APPLIED;
    model.expect(applied, applies, seat.id, "whether it waits for approval");
    return seat;
  }

  private void buy(Seat seat, Course.Terms terms, Instant at) {
    seat.promo = call.has("promo_code") ? call.body.text("promo_code") : null;
    seat.plan = terms.plans().get(call.body.text("plan"));
    seat.costs(model.price(terms, seat.promo, at));
    model.reach(Branch.EARLY_PRICE, terms.priceAt(at) != terms.price());
    if (seat.promo != null) {
      Promo promo = requireNonNull(model.promos.get(seat.promo));
      boolean withinLimit = model.using(seat.promo).count() <= promo.uses;
      model.require(withinLimit, seat.id, "is one use of its promo code too many");
      model.reach(Branch.PROMO_USED, true);
      model.reach(Branch.BOUND_PROMO_USED, promo.people != null);
      model.reach(
          Branch.PRICE_ROUNDED_DOWN,
          seat.price == 0 && terms.price() > 0 && promo.percentOff < 100);
    }
  }
}
