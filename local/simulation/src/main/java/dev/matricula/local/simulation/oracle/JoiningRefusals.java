package dev.matricula.local.simulation.oracle;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.EnrollmentStatus;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The refusals of requests for a cohort's seats, and of changes to their number. */
final class JoiningRefusals extends Refusals {
  JoiningRefusals(Moment moment) {
    super(moment);
  }

  @Override
  boolean assess() {
    switch (call.route) {
      case "POST /cohorts/{id}/enrollments" -> enroll(model.course(call.id()).terms());
      case "POST /cohorts/{id}/orders" -> order(model.course(call.id()).terms());
      case "POST /enrollments/{id}/approve" -> approve(model.seat(call.id()));
      case "POST /enrollments/{id}/reject" -> {
        Seat seat = model.seat(call.id());
        refuse("not_applied", seat.status != EnrollmentStatus.APPLIED && !seat.rejected);
      }
      case "POST /enrollments/{id}/transfer" -> transfer(model.seat(call.id()));
      case "PUT /cohorts/{id}", "PATCH /cohorts/{id}" -> changeCohort();
      default -> {
        return false;
      }
    }
    return true;
  }

  private void enroll(Course.Terms terms) {
    String address = call.address();
    String promo = call.has("promo_code") ? usePromo(call.body.text("promo_code")) : null;
    long price = model.price(terms, promo, now);
    buy(terms, price);
    refuse("email_not_verified", call.token.text("email_verified").equals("false"));
    refuse("already_enrolled", model.isIn(call.id(), address));
    refuse("application_rejected", !call.byStaff() && model.isRejected(call.id(), address));
    refuse("invalid", call.has("answers") ? !terms.asks() : terms.asks() && !call.byStaff());
    Course.Plan plan = terms.plans().get(call.body.text("plan"));
    refuse("plan_unknown", call.has("plan") && plan == null);
    refuse(
        "plan_not_applicable",
        plan != null && price > 0 && Account.payable(price / plan.parts()) == 0);
    List<Seat> unpaid =
        model
            .in(call.id())
            .filter(each -> each.isUnpaid() && each.mailbox().equals(Sale.mailboxAt(address)))
            .toList();
    boolean tooMany = !call.byStaff() && price > 0 && unpaid.size() >= 2;
    refuse("too_many_unpaid", tooMany && unpaid.stream().allMatch(each -> each.reopened == 0));
    allow("too_many_unpaid", tooMany);
  }

  private void order(Course.Terms terms) {
    long seats = call.body.number("seats");
    buy(terms, seats * model.price(terms, null, now));
    refuse("approval_required", terms.byApproval() && !call.byStaff());
    takeAtOnce("not_enough_seats", call.id(), seats);
    long unpaid =
        model.orders.values().stream()
            .filter(each -> each.cohort.equals(call.id()) && !each.byStaff)
            .filter(each -> each.mailbox().equals(Sale.mailboxAt(call.address())))
            .filter(each -> each.isUnpaid() || each.seatPrice == 0)
            .mapToLong(each -> each.seats)
            .sum();
    refuse(
        "too_many_unpaid", !call.byStaff() && unpaid + seats > Math.max(terms.capacity() / 4, 10));
  }

  private void buy(Course.Terms terms, long price) {
    refuse("cohort_cancelled", model.course(call.id()).cancelled);
    // A request reads its clock before the cohort, whose closing may be moved in between.
    refuse("enrollment_closed", !call.byStaff() && !call.began.isBefore(terms.closesAt()));
    allow("enrollment_closed", !call.byStaff() && !now.isBefore(terms.closesAt()));
    refuse("terms_not_accepted", terms.hasTerms() && !call.byStaff() && !call.says("accept_terms"));
    refuse("price_changed", requireNonNullElse(call.cents("expected_price"), price) != price);
  }

  /** Returns the code, unless there has never been one of that name. */
  private @Nullable String usePromo(String code) {
    Promo promo = model.promos.get(code);
    refuse("promo_code_unknown", promo == null || promo.deleted);
    if (promo == null) {
      return null;
    }
    allow("promo_code_unknown", promo.mayBeDeleted);
    if (promo.people != null) {
      String person = Sale.personAt(call.address());
      refuse("promo_code_not_yours", !promo.perhaps.contains(person));
      allow("promo_code_not_yours", !promo.people.contains(person));
    }
    refuse("promo_code_used_up", model.using(code).count() >= promo.uses);
    String mailbox = Sale.mailboxAt(call.address());
    refuse(
        "promo_code_already_used",
        model.using(code).anyMatch(each -> each.mailbox().equals(mailbox)));
    return code;
  }

  private void approve(Seat seat) {
    boolean applied = seat.status == EnrollmentStatus.APPLIED;
    refuse("not_applied", !applied && !(seat.approved && seat.status.isLive()));
    Course course = model.course(seat.cohort);
    refuse("cohort_cancelled", applied && course.cancelled);
    if (applied && !now.isBefore(course.terms().closesAt())) {
      takeAtOnce("cohort_full", seat.cohort, 1);
    }
  }

  private void transfer(Seat seat) {
    String target = call.body.text("cohort_id");
    call.refundUntil.addAll(model.refundUntil(seat));
    refuse("not_confirmed", !seat.isConfirmed());
    refuse("seat_of_an_order", seat.order != null);
    refuse("cohort_cancelled", model.course(target).cancelled);
    refuse("already_enrolled", model.isIn(target, seat.address));
    long surcharge = requireNonNullElse(call.cents("surcharge"), 0L);
    refuse("invalid", Account.payable(surcharge) != surcharge);
    takeAtOnce("cohort_full", target, 1);
  }

  private void takeAtOnce(String code, String cohort, long seats) {
    refuse(
        code,
        model.seated(cohort) + seats > model.course(cohort).terms().capacity()
            || model.in(cohort).anyMatch(each -> each.status.waits()));
    allow(code, unsure);
  }

  private void changeCohort() {
    allow("cohort_cancelled", model.course(call.id()).cancelled);
    refuse(
        "capacity_below_taken",
        call.has("capacity") && call.body.number("capacity") < model.seated(call.id()));
    allow("capacity_below_taken", unsure);
  }
}
