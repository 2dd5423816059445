package dev.matricula.local.simulation;

import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.enrollment.Enrollments;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Something that a student, the staff, a provider or a bank does. */
public record Operation(int weight, Consumer<Actors> action) {
  /** Everything that the API offers. */
  public static final List<Operation> ALL =
      Stream.of(
              JoiningOperations.ALL,
              SchoolOperations.ALL,
              PeopleOperations.ALL,
              MoneyOperations.ALL,
              DisputeOperations.ALL,
              InstalmentOperations.ALL,
              OrderOperations.ALL)
          .flatMap(List::stream)
          .toList();

  /** Payments, refunds, chargebacks and cancellations, while the deadlines come by themselves. */
  public static final List<Operation> MONEY =
      Stream.of(
              List.of(JoiningOperations.ENROLL, SchoolOperations.CANCEL),
              MoneyOperations.ALL,
              DisputeOperations.ALL)
          .flatMap(List::stream)
          .toList();

  /** Mostly on an enrollment with that status. */
  static Operation on(EnrollmentStatus status, int weight, BiConsumer<Actors, Enrollment> action) {
    return new Operation(
        weight,
        actors ->
            actors
                .mostly(status, actors.state.all(Enrollments.KIND))
                .ifPresent(each -> action.accept(actors, each)));
  }

  /** Mostly on an enrollment or an order with that status. */
  static Operation onAny(EnrollmentStatus status, int weight, BiConsumer<Actors, Booking> action) {
    return new Operation(
        weight,
        actors ->
            actors
                .mostly(status, actors.state.bookings())
                .ifPresent(each -> action.accept(actors, each)));
  }

  static Operation onPaidSeat(int weight, BiConsumer<Actors, Booking> action) {
    return new Operation(
        weight, actors -> actors.staging.paid(each -> action.accept(actors, each)));
  }

  static Operation onHeldSeat(int weight, BiConsumer<Actors, Booking> action) {
    return new Operation(
        weight, actors -> actors.staging.held(each -> action.accept(actors, each)));
  }
}
