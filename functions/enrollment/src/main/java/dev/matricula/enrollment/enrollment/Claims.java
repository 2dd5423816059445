package dev.matricula.enrollment.enrollment;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.enrollment.domain.Applicant;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.shared.json.Format;
import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.store.Range;
import dev.matricula.shared.unitofwork.UnitOfWork;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A person's enrollments in a cohort, under each of their keys. Every new enrollment rewrites the
 * claim, so of two that race, one fails and then finds the other.
 */
public final class Claims {
  private static final int HISTORY_LIMIT = 100;
  private static final int NAMING_LIMIT = 20;
  private static final int UNPAID_LIMIT = 2;

  /**
   * Only the last of the enrollments can be live in the cohort.
   *
   * @param aliases the unpaid enrollments under other addresses whose mail lands at this one
   * @param rejected staff turned the person down, and only staff can enroll them
   */
  @RecordBuilder
  public record Claim(
      PersonKey person,
      String scope,
      List<EnrollmentId> enrollments,
      @Nullable List<EnrollmentId> aliases,
      @Nullable Boolean rejected)
      implements ClaimsClaimBuilder.With {
    List<EnrollmentId> last() {
      return Lists.last(enrollments, 1);
    }
  }

  public static final Kind<Claim> KIND =
      Kind.of("claim", Claim.class, claim -> key(claim.person(), claim.scope()))
          .upcast(Format::addsOptionalFields)
          .upcast(Format::addsOptionalFields);

  private Claims() {}

  static List<Key> keys(Applicant applicant, CohortId cohortId) {
    return applicant.keysAndMailbox().stream()
        .map(person -> key(person, cohortId.value()))
        .toList();
  }

  /** All of the applicant's enrollments that began in the cohort or came into it, oldest first. */
  public static List<EnrollmentId> history(
      UnitOfWork work, Applicant applicant, CohortId cohortId) {
    return applicant.keys().stream()
        .flatMap(person -> get(work, person, cohortId).enrollments().stream())
        .toList();
  }

  /** The latest enrollment under each of the applicant's keys. */
  private static List<EnrollmentId> latest(
      UnitOfWork work, Applicant applicant, CohortId cohortId) {
    work.prefetch(keys(applicant, cohortId));
    return applicant.keys().stream()
        .flatMap(person -> get(work, person, cohortId).last().stream())
        .toList();
  }

  public static void requireNoneLive(UnitOfWork work, Applicant applicant, CohortId cohortId) {
    for (Enrollment other : Enrollments.getAll(work, latest(work, applicant, cohortId))) {
      if (other.status().isLive() && other.cohortId().equals(cohortId)) {
        throw alreadyEnrolled(other);
      }
    }
    applicant.keys().forEach(person -> requireFewer(get(work, person, cohortId), HISTORY_LIMIT));
  }

  public static void requireNotRejected(UnitOfWork work, Applicant applicant, CohortId cohortId) {
    if (applicant.keysAndMailbox().stream()
        .anyMatch(person -> get(work, person, cohortId).rejected() != null)) {
      throw Refusal.conflict(
          "application_rejected",
          "An application to this cohort was turned down. Only the school can change that.");
    }
  }

  /** Anyone can name any address, and must not use up the enrollments that its owner may have. */
  public static void requireShortHistory(UnitOfWork work, Applicant named, CohortId cohortId) {
    named.keys().forEach(person -> requireFewer(get(work, person, cohortId), NAMING_LIMIT));
  }

  static void reject(UnitOfWork work, Enrollment rejected) {
    work.prefetch(keys(rejected.applicant(), rejected.cohortId()));
    rejected
        .applicant()
        .keysAndMailbox()
        .forEach(
            person -> work.put(KIND, get(work, person, rejected.cohortId()).withRejected(true)));
  }

  /** One mailbox has endless addresses, and must not hold a cohort's seats with them. */
  static void requireFewUnpaid(UnitOfWork work, Enrollment draft) {
    if (draft.sale().isUnpaid() && !draft.applicant().byStaff()) {
      Claim mailbox = get(work, draft.applicant().mailbox().orElseThrow(), draft.cohortId());
      if (unpaid(work, mailbox.last()).size() + unpaid(work, mailbox.aliases()).size()
          >= UNPAID_LIMIT) {
        throw Refusal.conflict(
            "too_many_unpaid",
            "One mailbox can have %s unpaid places in a cohort. Pay for one, or ask the school."
                .formatted(UNPAID_LIMIT));
      }
    }
  }

  public static void add(UnitOfWork work, Enrollment enrollment) {
    Applicant applicant = enrollment.applicant();
    applicant.keys().forEach(person -> add(work, person, enrollment));
    if (enrollment.sale().isUnpaid() && !applicant.byStaff()) {
      Claim mailbox = get(work, applicant.mailbox().orElseThrow(), enrollment.cohortId());
      if (!applicant.keys().contains(mailbox.person())) {
        List<EnrollmentId> aliases = Lists.plus(unpaid(work, mailbox.aliases()), enrollment.id());
        work.put(KIND, mailbox.withAliases(aliases));
      }
    }
  }

  /** Follows a corrected address. The old one has no more claim to the enrollment. */
  public static void move(UnitOfWork work, Enrollment before, Enrollment after) {
    List<PersonKey> oldKeys = before.applicant().keys();
    List<PersonKey> newKeys = after.applicant().keys();
    for (PersonKey person : Lists.without(newKeys, oldKeys::contains)) {
      Claim claim = get(work, person, after.cohortId());
      for (Enrollment other : Enrollments.getAll(work, claim.enrollments())) {
        boolean live =
            other.status().isLive()
                && after.status().isLive()
                && other.cohortId().equals(after.cohortId());
        if (!other.id().equals(after.id()) && (live || (other.completed() && after.completed()))) {
          throw alreadyEnrolled(other);
        }
      }
      requireFewer(claim, HISTORY_LIMIT);
      add(work, person, after);
    }
    for (PersonKey person : Lists.without(oldKeys, newKeys::contains)) {
      for (Claim claim : work.query(KIND, Range.of(partition(person), Integer.MAX_VALUE))) {
        work.put(
            KIND, claim.withEnrollments(Lists.without(claim.enrollments(), after.id()::equals)));
      }
    }
  }

  /** Across cohorts. */
  public static List<Enrollment> enrollmentsOf(UnitOfWork work, Collection<PersonKey> keys) {
    List<Claim> claims =
        work.query(
            KIND, Range.of(keys.stream().map(Claims::partition).toList(), Integer.MAX_VALUE));
    return Enrollments.getAll(
        work, claims.stream().flatMap(claim -> claim.enrollments().stream()).distinct().toList());
  }

  /** Those that still show the address: an erased one is no longer found by it. */
  public static List<Enrollment> enrollmentsOf(UnitOfWork work, EmailAddress address) {
    return enrollmentsOf(work, PersonKey.everOf(address)).stream()
        .filter(
            each ->
                each.applicant().student() != null
                    && each.applicant().student().email().ascii().equals(address.ascii()))
        .toList();
  }

  private static void add(UnitOfWork work, PersonKey person, Enrollment enrollment) {
    Claim claim = get(work, person, enrollment.cohortId());
    List<EnrollmentId> all =
        new ArrayList<>(Lists.without(claim.enrollments(), enrollment.id()::equals));
    all.add(enrollment.status().isLive() ? all.size() : 0, enrollment.id());
    work.put(KIND, claim.withEnrollments(all));
  }

  private static List<EnrollmentId> unpaid(UnitOfWork work, @Nullable List<EnrollmentId> ids) {
    return Enrollments.getAll(work, requireNonNullElse(ids, List.of())).stream()
        .filter(each -> each.sale().isUnpaid())
        .map(Enrollment::id)
        .toList();
  }

  private static void requireFewer(Claim claim, int limit) {
    if (claim.enrollments().size() >= limit) {
      throw Refusal.conflict(
          "too_many_enrollments",
          "A student can enroll in one cohort " + limit + " times at most.");
    }
  }

  private static Refusal alreadyEnrolled(Enrollment other) {
    return Refusal.conflict(
            "already_enrolled", "The student has another enrollment in this cohort.")
        .with("enrollment_id", other.id().value());
  }

  private static Claim get(UnitOfWork work, PersonKey person, CohortId cohortId) {
    return work.find(KIND, key(person, cohortId.value()))
        .orElse(new Claim(person, cohortId.value(), List.of(), null, null));
  }

  private static Key key(PersonKey person, String scope) {
    return new Key(partition(person), scope);
  }

  private static String partition(PersonKey person) {
    return "person#" + person;
  }
}
