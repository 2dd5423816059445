package dev.matricula.enrollment.student;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.enrollment.Student;
import dev.matricula.enrollment.accounts.Accounts;
import dev.matricula.enrollment.booking.Bookings;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Order;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.enrollment.enrollment.Claims;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.enrollment.order.Orders;
import dev.matricula.enrollment.promo.UnbindPromoCodes;
import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Rules;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Drops a person's name and address from each enrollment and order, whose event makes the others
 * follow. An address leads to a subject and a subject to other addresses, so all that is theirs is
 * found.
 */
public record EraseStudent(Optional<Accounts> pool) {
  private static final int PER_TRANSACTION = 45;

  /** {@code studentId} says who is meant, where several have used the address. */
  public record Wish(EmailAddress email, @Nullable String studentId) {
    public Wish {
      Rules.text("student_id", studentId, 255);
    }

    boolean mayMean(@Nullable String subject) {
      return studentId == null || subject == null || studentId.equals(subject);
    }
  }

  private record Person(Set<PersonKey> keys, List<Booking> bookings) {
    Stream<Student> students() {
      return bookings.stream().map(each -> requireNonNull(each.applicant().student()));
    }

    Stream<String> subjects() {
      return students().map(Student::id).filter(Objects::nonNull).distinct();
    }
  }

  /**
   * Returns how many enrollments and orders were erased. {@code asker} has the keys of whoever
   * asks.
   */
  public int handle(Transactions transactions, Wish wish, List<PersonKey> asker) {
    Person person = transactions.call(work -> erasable(work, wish));
    // First, since afterwards nothing would tell whose accounts they were.
    pool.ifPresent(
        accounts ->
            transactions
                .call(work -> accountsOf(work, person, wish, asker))
                .forEach(accounts::delete));
    UnbindPromoCodes.handle(transactions, person.keys());
    int erased = 0;
    int batch;
    do {
      batch = transactions.call(work -> eraseSome(work, wish));
      erased += batch;
    } while (batch == PER_TRANSACTION);
    return erased;
  }

  private static List<String> accountsOf(
      UnitOfWork work, Person person, Wish wish, List<PersonKey> asker) {
    if (!Collections.disjoint(person.keys(), asker)) {
      throw Refusal.conflict(
          "own_account",
          "This would delete the account that you are signed in with. Ask a colleague.");
    }
    return Stream.of(
            person.subjects().filter(id -> person.keys().contains(PersonKey.ofSubject(id))),
            Profiles.find(work, person.keys()).stream().map(Profiles.Profile::subject),
            Stream.of(wish.email().value()).filter(address -> wish.studentId() == null))
        .flatMap(users -> users)
        .distinct()
        .toList();
  }

  private static int eraseSome(UnitOfWork work, Wish wish) {
    Person person = erasable(work, wish);
    Profiles.find(work, person.keys()).forEach(profile -> work.delete(Profiles.KIND, profile));
    List<Booking> some = Lists.first(person.bookings(), PER_TRANSACTION);
    some.forEach(each -> erase(work, each));
    return some.size();
  }

  private static void erase(UnitOfWork work, Booking booking) {
    if (booking instanceof Order order) {
      Orders.save(work, order.erase());
    } else {
      Enrollments.save(work, ((Enrollment) booking).erase());
    }
  }

  private static Person erasable(UnitOfWork work, Wish wish) {
    Person person = find(work, wish);
    requireOnePerson(person);
    // In one round trip.
    Cohorts.getAll(work, person.bookings().stream().map(Booking::cohortId));
    for (Booking each : person.bookings()) {
      boolean started = !work.now().isBefore(Cohorts.get(work, each.cohortId()).terms().startsAt());
      if (each.isLive() && !(started && each.stage() instanceof Stage.Confirmed)) {
        throw Refusal.conflict(
                "student_has_seat",
                "The student waits for a seat, has one to pay for, or has one in a cohort that has not started. Cancel that first.")
            .with("enrollment_id", each.account().value());
      }
      if (each.sale().hasUnsettledMoney()) {
        throw Refusal.conflict(
                "money_owed",
                "Money is owed to or by the student, or waits for a decision. Settle that first.")
            .with("enrollment_id", each.account().value());
      }
    }
    return person;
  }

  /** Accounts that have all had just the one address cannot be told apart, and go together. */
  private static void requireOnePerson(Person person) {
    List<String> subjects = person.subjects().toList();
    if (subjects.size() > 1 && person.students().map(Student::email).distinct().count() > 1) {
      throw Refusal.conflict(
              "several_students",
              "This address leads to several students: "
                  + String.join(", ", subjects)
                  + ". Send the student_id of the one to erase.")
          .with("field", "student_id");
    }
  }

  /** Only a proven key leads on, so an address that someone merely typed does not lead to them. */
  private static Person find(UnitOfWork work, Wish wish) {
    Set<PersonKey> keys = new LinkedHashSet<>(List.of(PersonKey.of(wish.email())));
    Set<Booking> found = new LinkedHashSet<>(Claims.enrollmentsOf(work, wish.email()));
    for (int known = 0; known < keys.size(); ) {
      known = keys.size();
      Profiles.find(work, Profiles.subjectsAt(work, keys)).stream()
          .map(Profiles.Profile::subject)
          .filter(wish::mayMean)
          .map(PersonKey::ofSubject)
          .forEach(keys::add);
      for (Booking each : Bookings.of(work, keys)) {
        Student student = each.applicant().student();
        if (!Collections.disjoint(keys, each.applicant().keys())
            && (student == null ? wish.studentId() == null : wish.mayMean(student.id()))) {
          keys.addAll(each.applicant().keys());
          found.add(each);
        }
      }
    }
    found.removeIf(
        each ->
            each.applicant().student() == null || !wish.mayMean(each.applicant().student().id()));
    return new Person(keys, List.copyOf(found));
  }
}
