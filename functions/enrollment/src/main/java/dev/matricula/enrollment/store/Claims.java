package dev.matricula.enrollment.store;

import dev.matricula.enrollment.domain.Applicant;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.store.Range;
import dev.matricula.shared.value.CohortId;
import dev.matricula.shared.value.EmailAddress;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.value.Lists;
import dev.matricula.shared.value.PersonKey;
import dev.matricula.shared.value.Refusal;
import dev.matricula.shared.work.Work;
import java.util.List;

/**
 * A person's enrollments in a cohort, under each of their keys. Every new enrollment rewrites the
 * claim, so of two that race, one fails and then finds the other.
 */
public final class Claims {
  private static final int HISTORY_LIMIT = 100;

  /** Only the last of the enrollments can be live in the cohort. */
  public record Claim(PersonKey person, String scope, List<EnrollmentId> enrollments) {}

  public static final Kind<Claim> KIND =
      Kind.of("claim", Claim.class, claim -> key(claim.person(), claim.scope()));

  private Claims() {}

  public static List<Key> keys(Applicant applicant, CohortId cohortId) {
    return applicant.keys().stream().map(person -> key(person, cohortId.value())).toList();
  }

  /** The latest enrollment under each of the applicant's keys. */
  public static List<EnrollmentId> latest(Work work, Applicant applicant, CohortId cohortId) {
    return work.findAll(KIND, keys(applicant, cohortId)).stream()
        .map(claim -> claim.enrollments().get(claim.enrollments().size() - 1))
        .toList();
  }

  public static void requireNoneLive(Work work, Applicant applicant, CohortId cohortId) {
    for (Enrollment other : Enrollments.getAll(work, latest(work, applicant, cohortId))) {
      if (other.status().isLive() && other.cohortId().equals(cohortId)) {
        throw Refusal.conflict(
                "already_enrolled", "The student has a live enrollment in this cohort.")
            .with("enrollment_id", other.id().value());
      }
    }
    if (work.findAll(KIND, keys(applicant, cohortId)).stream()
        .anyMatch(claim -> claim.enrollments().size() >= HISTORY_LIMIT)) {
      throw Refusal.conflict(
          "too_many_enrollments",
          "A student can enroll in one cohort " + HISTORY_LIMIT + " times at most.");
    }
  }

  public static void add(Work work, Enrollment enrollment) {
    Applicant applicant = enrollment.applicant();
    applicant
        .keys()
        .forEach(person -> add(work, person, enrollment.cohortId().value(), enrollment.id()));
    // An unverified address claims nothing, yet a search or an erasure must find it.
    if (applicant.student() != null
        && !applicant.keys().contains(PersonKey.of(applicant.student().email()))) {
      add(
          work,
          PersonKey.of(applicant.student().email()),
          "unverified#" + enrollment.id(),
          enrollment.id());
    }
  }

  /** Across cohorts. */
  public static List<Enrollment> enrollmentsOf(Work work, List<PersonKey> keys) {
    List<Claim> claims =
        work.query(
            KIND, Range.of(keys.stream().map(Claims::partition).toList(), Integer.MAX_VALUE));
    return Enrollments.getAll(
        work, claims.stream().flatMap(claim -> claim.enrollments().stream()).distinct().toList());
  }

  /** Those that still show the address: an erased one is no longer found by it. */
  public static List<Enrollment> enrollmentsOf(Work work, EmailAddress address) {
    return enrollmentsOf(work, List.of(PersonKey.of(address))).stream()
        .filter(each -> each.applicant().student() != null)
        .toList();
  }

  private static void add(Work work, PersonKey person, String scope, EnrollmentId id) {
    List<EnrollmentId> earlier =
        work.find(KIND, key(person, scope)).map(Claim::enrollments).orElse(List.of());
    work.put(KIND, new Claim(person, scope, Lists.plus(earlier, id)));
  }

  private static Key key(PersonKey person, String scope) {
    return new Key(partition(person), scope);
  }

  private static String partition(PersonKey person) {
    return "person#" + person;
  }
}
