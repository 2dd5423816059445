package dev.matricula.local.simulation;

import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.local.web.School;
import dev.matricula.shared.kernel.Money;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** What students and staff do about a price in parts. */
final class InstalmentOperations {
  static final List<Operation> ALL =
      List.of(
          owing(4, InstalmentOperations::payAPart),
          owing(3, InstalmentOperations::payOnceSuspended),
          owing(3, MoneyOperations::goToCheckout),
          owing(1, MoneyOperations::payAnyAmount),
          owing(1, DisputeOperations::payByDebit),
          owing(2, DisputeOperations::mistypeATransfer),
          owing(2, DisputeOperations::disputeAPart),
          owing(2, MoneyOperations::refund),
          owing(2, LeavingOperations::cancel),
          owing(4, InstalmentOperations::reschedule),
          owing(4, InstalmentOperations::completeWhileOwing),
          Operation.on(EnrollmentStatus.PENDING_PAYMENT, 1, InstalmentOperations::reschedule),
          new Operation(
              2,
              actors ->
                  actors.staging.addSeat(true, each -> MoneyOperations.goToCheckout(actors, each))),
          Operation.on(EnrollmentStatus.CONFIRMED, 3, InstalmentOperations::surcharge),
          new Operation(2, InstalmentOperations::surchargeWithoutAnInvoice));

  private InstalmentOperations() {}

  private static Operation owing(int weight, BiConsumer<Actors, Enrollment> action) {
    return new Operation(
        weight, actors -> actors.staging.owing(each -> action.accept(actors, each)));
  }

  private static void payAPart(Actors actors, Enrollment owing) {
    actors
        .state
        .ledger(owing.account())
        .nextInstalment()
        .ifPresent(next -> actors.pay(owing.id().value(), next.due()));
  }

  private static void payTheRest(Actors actors, Enrollment owing) {
    actors
        .state
        .ledger(owing.account())
        .due()
        .ifPresent(all -> actors.pay(owing.id().value(), all));
  }

  /** Just as the grace period ends, or a while later. */
  private static void payOnceSuspended(Actors actors, Enrollment owing) {
    Instant graceEnds =
        actors
            .state
            .ledger(owing.account())
            .nextInstalment()
            .map(NextInstalment::suspendAt)
            .orElse(actors.world.now());
    Duration lateness = actors.world.upTo(Duration.ofSeconds(actors.chance(3) ? 1 : 20));
    Duration wait = Duration.between(actors.world.now(), graceEnds).plus(lateness);
    if (wait.compareTo(Duration.ofMinutes(10)) < 0) {
      actors.world.after(
          wait,
          () -> {
            actors.staff.post(Actors.path(owing) + "/completion");
            switch (actors.below(3)) {
              case 0 -> payTheRest(actors, owing);
              case 1 -> payAPart(actors, owing);
              default -> reschedule(actors, owing);
            }
          });
    }
  }

  /** Staff try some parts in turn, and at times after they have cancelled. */
  private static void reschedule(Actors actors, Enrollment enrollment) {
    if (actors.chance(5)) {
      LeavingOperations.cancelByStaff(actors, enrollment);
    }
    for (int tries = 0; tries < 3; tries++) {
      Duration ahead =
          actors.chance(8) ? Duration.ofDays(40) : Duration.ofSeconds(actors.below(200) - 10L);
      int number = 1 + actors.below(3);
      Instant dueAt = actors.world.now().plus(number == 1 ? Duration.ofMinutes(2) : ahead);
      Object change = actors.chance(2) ? Map.of("waived", true) : Map.of("due_at", dueAt);
      actors.world.within(
          Staging.SOON,
          () -> actors.staff.patch(Actors.path(enrollment) + "/instalments/" + number, change));
    }
  }

  private static void completeWhileOwing(Actors actors, Enrollment owing) {
    actors.staff.post(Actors.path(owing) + "/completion");
    if (actors.chance(2)) {
      actors.world.within(
          Duration.ofSeconds(actors.chance(2) ? 1 : 60), () -> payTheRest(actors, owing));
    }
  }

  private static void surcharge(Actors actors, Enrollment enrollment) {
    String other = enrollment.cohortId().value().equals("a") ? "b" : "a";
    actors.staging.makeRoom(other, 1);
    Money surcharge = Actors.PRICE.withAmount(actors.chance(10) ? 20 : 300);
    actors.later(
        Staging.SOON,
        () -> {
          Object body = Map.of("cohort_id", other, "surcharge", surcharge);
          actors.keyed(actors.staff, Actors.path(enrollment) + "/transfer", body);
          if (actors.chance(2)) {
            actors.world.within(
                Duration.ofSeconds(5), () -> actors.pay(enrollment.id().value(), surcharge));
          }
        });
  }

  /** The seat was free, or paid for outside. */
  private static void surchargeWithoutAnInvoice(Actors actors) {
    String student = actors.stranger();
    actors.staging.makeRoom("b", 1);
    if (actors.chance(2)) {
      actors.staff.post(
          "/cohorts/b/roster",
          SchoolOperations.ROSTER_HEADER + SchoolOperations.rosterRow(student, true));
    } else {
      actors.staff.post(
          "/cohorts/b/enrollments",
          Map.of("student", Map.of("email", School.addressOf(student)), "promo_code", "free"));
    }
    actors.later(
        Staging.SOON, () -> actors.enrollmentsOf(student).forEach(each -> surcharge(actors, each)));
  }
}
