package dev.matricula.enrollment.student;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.enrollment.booking.Bookings;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.enrollment.domain.Correction;
import dev.matricula.enrollment.domain.Decision;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Order;
import dev.matricula.enrollment.enrollment.Claims;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.enrollment.order.OrderLists;
import dev.matricula.enrollment.order.Orders;
import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.Collections;
import java.util.List;

/**
 * Changes whom an enrollment names. Its event makes mail, access and a waiting certificate follow.
 */
public final class CorrectStudent {
  private CorrectStudent() {}

  public static Enrollment handle(UnitOfWork work, Enrollment before, Correction correction) {
    Decision<Enrollment> decision = before.correct(correction);
    Claims.move(work, before, decision.next());
    return Enrollments.save(work, decision);
  }

  public static Order buyer(UnitOfWork work, Order before, Correction correction) {
    Order after = Orders.save(work, before.correct(correction));
    OrderLists.add(work, after);
    return after;
  }

  /**
   * A student's own correction, with their verified address. Only live enrollments and orders take
   * the address. Each enrollment is a transaction of its own, so all are tried first.
   */
  public static void own(Transactions transactions, String subject, Correction correction) {
    EmailAddress address = requireNonNull(correction.email());
    List<PersonKey> keys = List.of(PersonKey.ofSubject(subject), PersonKey.of(address));
    List<AccountId> theirs =
        transactions.dryRun(
            work ->
                Bookings.of(work, keys).stream()
                    .map(each -> own(work, each, keys, correction))
                    .toList());
    theirs.forEach(
        id -> transactions.call(work -> own(work, Bookings.get(work, id), keys, correction)));
    if (correction.name() != null || correction.locale() != null) {
      transactions.run(work -> Profiles.correct(work, subject, correction, address));
    }
  }

  private static AccountId own(
      UnitOfWork work, Booking booking, List<PersonKey> keys, Correction correction) {
    // Whoever named them unasked must not learn what they are really called.
    boolean unasked = booking instanceof Enrollment attendee && attendee.isMerelyNamed();
    if (!unasked
        && booking.applicant().student() != null
        && !Collections.disjoint(keys, booking.applicant().keys())) {
      Correction change = booking.isLive() ? correction : correction.withEmail(null);
      if (booking instanceof Order order) {
        buyer(work, order, change);
      } else {
        handle(work, (Enrollment) booking, change);
      }
    }
    return booking.account();
  }
}
