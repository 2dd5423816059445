package dev.matricula.local.simulation.oracle;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.EnrollmentStatus;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Which refusals a request deserves at this moment. Where one context must first hear from another,
 * a refusal is certain only if nothing was on its way, and else merely possible.
 */
final class Refusals {
  private final Model model;
  private final Call call;
  private final Instant now;
  private final boolean unsure;
  private final Set<String> certain = new HashSet<>();

  /** {@code changed}: something has committed since the request began. */
  private Refusals(Model model, Call call, Instant now, boolean changed) {
    this.model = model;
    this.call = call;
    this.now = now;
    this.unsure = changed || !call.calm;
  }

  static void assess(Model model, Call call, Instant now, boolean changed) {
    Refusals refusals = new Refusals(model, call, now, changed);
    refusals.assess();
    if (call.certain == null) {
      call.certain = refusals.certain;
    } else {
      call.certain.retainAll(refusals.certain);
    }
  }

  private void assess() {
    switch (call.route) {
      case "POST /cohorts/{id}/enrollments" -> enroll();
      case "PUT /cohorts/{id}", "PATCH /cohorts/{id}" -> changeCohort();
      case "POST /enrollments/{id}/cancel" -> cancel(model.seat(call.id()));
      case "POST /enrollments/{id}/extend" -> extend(model.seat(call.id()));
      case "POST /enrollments/{id}/transfer" -> transfer(model.seat(call.id()));
      case "POST /enrollments/{id}/completion" -> complete(model.seat(call.id()));
      case "PATCH /enrollments/{id}/student" -> refuse("erased", model.seat(call.id()).erased);
      case "POST /students/erase" -> erase();
      case "POST /enrollments/{id}/refunds" -> refund(model.account(call.id()).shown);
      case "POST /enrollments/{id}/payments" -> recordTransfer(model.account(call.id()).shown);
      case "POST /enrollments/{id}/payments/{payment_id}/void" ->
          voidTransfer(model.account(call.id()).shown);
      case "POST /refunds/{id}/settle", "POST /refunds/{id}/retry" -> remedy();
      default -> call.possible.add(Oracle.ANY);
    }
  }

  private void enroll() {
    Course course = model.course(call.id());
    Seat wanted = new Seat("", call.address(), call, now);
    String promo = call.has("promo_code") ? call.body.text("promo_code") : null;
    if (promo != null && !model.promos.containsKey(promo)) {
      refuse("promo_code_unknown", true);
      promo = null;
    }
    long price = model.price(course.terms(), promo);
    refuse("email_not_verified", call.token.text("email_verified").equals("false"));
    refuse("cohort_cancelled", course.cancelled);
    refuse("enrollment_closed", !call.byStaff() && !now.isBefore(course.terms().closesAt()));
    refuse("already_enrolled", isIn(call.id(), wanted));
    refuse(
        "price_changed",
        call.has("expected_price") && call.body.number("expected_price.amount") != price);
    List<Seat> unpaid =
        model
            .in(call.id())
            .filter(each -> each.isUnpaid() && each.mailbox().equals(wanted.mailbox()))
            .toList();
    boolean tooMany = !call.byStaff() && price > 0 && unpaid.size() >= 2;
    refuse("too_many_unpaid", tooMany && unpaid.stream().allMatch(each -> each.reopened == 0));
    allow("too_many_unpaid", tooMany);
    Optional.ofNullable(promo).ifPresent(code -> usePromo(code, wanted));
  }

  private void usePromo(String code, Seat wanted) {
    refuse(
        "promo_code_used_up",
        model.using(code).count() >= requireNonNull(model.promos.get(code)).uses());
    refuse(
        "promo_code_already_used",
        model.using(code).anyMatch(each -> each.mailbox().equals(wanted.mailbox())));
  }

  private void changeCohort() {
    allow("cohort_cancelled", model.course(call.id()).cancelled);
    refuse(
        "capacity_below_taken",
        call.has("capacity") && call.body.number("capacity") < model.seated(call.id()));
    allow("capacity_below_taken", unsure);
  }

  private void cancel(Seat seat) {
    Long refund = call.has("refund") ? call.body.number("refund.amount") : null;
    refuse("invalid", refund != null && refund > seat.price);
    refuse("already_expired", seat.status == EnrollmentStatus.EXPIRED);
    if (seat.status == EnrollmentStatus.CANCELLED) {
      long decided = requireNonNullElse(seat.refund, seat.price);
      refuse("already_cancelled", refund != null && refund != decided);
      String revoked = String.valueOf(seat.revokedByStaff || seat.refundedToStudent);
      String revoke = call.body.text("revoke_certificate");
      refuse("already_cancelled", call.has("revoke_certificate") && !revoke.equals(revoked));
    } else if (refund != null && refund > 0) {
      long kept = seat.paidOutside ? seat.price : model.account(seat.id).keptForSeat();
      onceHeard("refund_exceeds_kept", refund > kept);
    } else if (refund == null && !call.byStaff() && seat.wasLetIn()) {
      refuse("course_completed", call.calm && !seat.completed.isEmpty());
      allow("course_completed", !seat.completed.isEmpty());
      if (seat.status == EnrollmentStatus.CONFIRMED && seat.price > 0) {
        refuse("refund_period_over", model.refundUntil(seat).stream().allMatch(now::isAfter));
        allow("refund_period_over", model.refundUntil(seat).stream().anyMatch(now::isAfter));
        refuse("paid_outside", seat.paidOutside);
      }
    }
  }

  private void extend(Seat seat) {
    Instant payBy = Instant.parse(call.body.text("pay_by"));
    refuse("not_extendable", seat.status != EnrollmentStatus.PENDING_PAYMENT);
    allow("not_extendable", !now.isBefore(seat.payBy));
    refuse(
        "invalid",
        !payBy.equals(seat.payBy) && (payBy.isBefore(seat.payBy) || !payBy.isAfter(now)));
  }

  private void transfer(Seat seat) {
    String target = call.body.text("cohort_id");
    call.refundUntil.addAll(model.refundUntil(seat));
    refuse("not_confirmed", seat.status != EnrollmentStatus.CONFIRMED);
    refuse("cohort_cancelled", model.course(target).cancelled);
    refuse("already_enrolled", isIn(target, seat));
    refuse(
        "cohort_full",
        model.seated(target) >= model.course(target).terms().capacity()
            || model.in(target).anyMatch(each -> each.status.waits()));
    allow("cohort_full", unsure);
  }

  private void complete(Seat seat) {
    boolean closed = seat.status != EnrollmentStatus.CONFIRMED || seat.erased;
    refuse("access_closed", call.calm && closed && seat.completed.isEmpty());
    allow("access_closed", closed || unsure);
    allow("not_found", closed || unsure);
  }

  private void erase() {
    for (Seat seat : model.seats.values()) {
      if (!seat.erased && seat.person.equals(Seat.personAt(call.body.text("email")))) {
        boolean attends =
            seat.status == EnrollmentStatus.CONFIRMED
                && !now.isBefore(model.course(seat.cohort).terms().startsAt());
        refuse("student_has_seat", seat.status.isLive() && !attends);
        Account account = model.account(seat.id);
        onceHeard("money_owed", account.isUnsettled());
        allow("money_owed", !account.shown.payments().isEmpty() && !seat.status.isLive());
      }
    }
  }

  private void refund(Statement money) {
    allow("not_found", money.payBy() == null);
    refuse(
        "refund_exceeds_kept",
        call.body.number("amount.amount") > money.held(call.body.text("amount.currency")));
  }

  private void recordTransfer(Statement money) {
    refuse("not_found", money.payBy() == null);
    String reference = call.body.text("reference").strip();
    for (Statement other : model.statements().toList()) {
      for (Statement.In each : other.payments()) {
        if (each.provider().equals("bank") && each.id().equalsIgnoreCase(reference)) {
          boolean sameAmount = each.amount().amount() == call.body.number("amount.amount");
          refuse("reference_used", !other.id().equals(money.id()) || !sameAmount);
        }
      }
    }
  }

  private void voidTransfer(Statement money) {
    allow("not_found", true);
    String payment = call.path.get(3);
    long refunded =
        money.claims(
            out -> out.payment().equalsIgnoreCase(payment) && out.status().equals("succeeded"));
    refuse("already_refunded", refunded > 0);
  }

  private void remedy() {
    Statement.Out refund =
        model
            .statements()
            .flatMap(each -> each.refund(call.id()).stream())
            .findFirst()
            .orElseThrow();
    if (call.route.endsWith("/retry")) {
      refuse("not_failed", !refund.status().equals("failed"));
    } else {
      refuse("not_settleable", Set.of("pending", "cancelled").contains(refund.status()));
      refuse("already_refunded", refund.status().equals("succeeded") && !refund.byHand());
    }
  }

  private boolean isIn(String cohort, Seat same) {
    return model
        .in(cohort)
        .anyMatch(each -> each.status.isLive() && each.person.equals(same.person));
  }

  private void refuse(String code, boolean applies) {
    allow(code, applies);
    if (applies) {
      certain.add(code);
    }
  }

  private void onceHeard(String code, boolean applies) {
    refuse(code, applies && call.calm);
    allow(code, applies || unsure);
  }

  private void allow(String code, boolean applies) {
    if (applies) {
      call.possible.add(code);
    }
  }
}
