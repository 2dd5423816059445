package dev.matricula.enrollment.student;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.enrollment.accounts.Accounts;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.enrollment.Claims;
import dev.matricula.enrollment.enrollment.Enrollments;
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
 * Drops a person's name and address from each enrollment, whose event makes the others follow. An
 * address leads to a subject and a subject to other addresses, so all that is theirs is found.
 */
public record EraseStudent(Optional<Accounts> pool) {
  private static final int PER_TRANSACTION = 45;

  /** {@code studentId} says who is meant, where several have used the address. */
  public record Order(EmailAddress email, @Nullable String studentId) {
    public Order {
      Rules.text("student_id", studentId, 255);
    }

    boolean mayMean(@Nullable String subject) {
      return studentId == null || subject == null || studentId.equals(subject);
    }
  }

  private record Person(Set<PersonKey> keys, List<Enrollment> enrollments) {
    Stream<Student> students() {
      return enrollments.stream().map(each -> requireNonNull(each.applicant().student()));
    }

    Stream<String> subjects() {
      return students().map(Student::id).filter(Objects::nonNull).distinct();
    }
  }

  /** Returns how many enrollments were erased. {@code asker} has the keys of whoever asks. */
  public int handle(Transactions transactions, Order order, List<PersonKey> asker) {
    // First, since afterwards nothing would tell whose accounts they were.
    pool.ifPresent(
        accounts ->
            transactions.call(work -> accountsOf(work, order, asker)).forEach(accounts::delete));
    int erased = 0;
    int batch;
    do {
      batch = transactions.call(work -> eraseSome(work, order));
      erased += batch;
    } while (batch == PER_TRANSACTION);
    return erased;
  }

  private static List<String> accountsOf(UnitOfWork work, Order order, List<PersonKey> asker) {
    Person person = erasable(work, order);
    if (!Collections.disjoint(person.keys(), asker)) {
      throw Refusal.conflict(
          "own_account",
          "This would delete the account that you are signed in with. Ask a colleague.");
    }
    return Stream.of(
            person.subjects().filter(id -> person.keys().contains(PersonKey.ofSubject(id))),
            Profiles.find(work, person.keys()).stream().map(Profiles.Profile::subject),
            Stream.of(order.email().value()).filter(address -> order.studentId() == null))
        .flatMap(users -> users)
        .distinct()
        .toList();
  }

  private static int eraseSome(UnitOfWork work, Order order) {
    Person person = erasable(work, order);
    Profiles.find(work, person.keys()).forEach(profile -> work.delete(Profiles.KIND, profile));
    List<Enrollment> some = Lists.first(person.enrollments(), PER_TRANSACTION);
    some.forEach(each -> Enrollments.save(work, each.erase()));
    return some.size();
  }

  private static Person erasable(UnitOfWork work, Order order) {
    Person person = find(work, order);
    requireOnePerson(person);
    // In one round trip.
    Cohorts.getAll(work, person.enrollments().stream().map(Enrollment::cohortId));
    for (Enrollment each : person.enrollments()) {
      boolean started = !work.now().isBefore(Cohorts.get(work, each.cohortId()).terms().startsAt());
      if (each.status().isLive() && !(started && each.status() == EnrollmentStatus.CONFIRMED)) {
        throw Refusal.conflict(
                "student_has_seat",
                "The student waits for a seat, has one to pay for, or has one in a cohort that has not started. Cancel that first.")
            .with("enrollment_id", each.id().value());
      }
      if (each.hasUnsettledMoney()) {
        throw Refusal.conflict(
                "money_owed",
                "Money is owed to the student, or waits for a decision. Settle that first.")
            .with("enrollment_id", each.id().value());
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
  private static Person find(UnitOfWork work, Order order) {
    Set<PersonKey> keys = new LinkedHashSet<>(List.of(PersonKey.of(order.email())));
    Set<Enrollment> found = new LinkedHashSet<>(Claims.enrollmentsOf(work, order.email()));
    for (int known = 0; known < keys.size(); ) {
      known = keys.size();
      Profiles.find(work, Profiles.subjectsAt(work, keys)).stream()
          .map(Profiles.Profile::subject)
          .filter(order::mayMean)
          .map(PersonKey::ofSubject)
          .forEach(keys::add);
      for (Enrollment each : Claims.enrollmentsOf(work, keys)) {
        Student student = each.applicant().student();
        if (!Collections.disjoint(keys, each.applicant().keys())
            && (student == null ? order.studentId() == null : order.mayMean(student.id()))) {
          keys.addAll(each.applicant().keys());
          found.add(each);
        }
      }
    }
    found.removeIf(
        each ->
            each.applicant().student() == null || !order.mayMean(each.applicant().student().id()));
    return new Person(keys, List.copyOf(found));
  }
}
