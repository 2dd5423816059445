package dev.matricula.enrollment.enrollment;

import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.promo.Guesses;
import dev.matricula.enrollment.promo.PromoCodes;
import dev.matricula.enrollment.student.Profiles;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads in one round trip the items that enrolling will look at one by one. */
public final class ReadAhead {
  private ReadAhead() {}

  public static void forAll(UnitOfWork work, List<SeatRequest> requests) {
    work.prefetch(requests.stream().flatMap(each -> keys(each).stream()).toList());
    work.prefetch(
        requests.stream()
            .flatMap(each -> Claims.history(work, each.applicant(), each.cohortId()).stream())
            .map(Enrollments::key)
            .toList());
  }

  /** With the caller's profile and their wrong promo codes. */
  static void forCaller(
      UnitOfWork work, SeatRequest request, String subject, Optional<String> guesser) {
    List<Key> keys = keys(request);
    keys.add(Profiles.key(PersonKey.ofSubject(subject)));
    guesser.map(Guesses::key).ifPresent(keys::add);
    work.prefetch(keys);
  }

  private static List<Key> keys(SeatRequest request) {
    List<Key> keys = new ArrayList<>(Claims.keys(request.applicant(), request.cohortId()));
    keys.add(Cohorts.key(request.cohortId()));
    if (request.promoCode() != null) {
      keys.addAll(PromoCodes.keys(request.promoCode()));
      keys.addAll(PromoCodes.redemptions(request.promoCode(), request.applicant()));
    }
    return keys;
  }
}
