package dev.matricula.enrollment.cohort;

import dev.matricula.contracts.enrollment.CohortChange;
import dev.matricula.contracts.enrollment.CohortEvents;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.RollCall;
import dev.matricula.enrollment.domain.Brochure;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.domain.SeatChange;
import dev.matricula.enrollment.domain.Terms;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.List;
import java.util.Optional;

/** Creates a cohort or replaces its terms. Held seats keep their price and deadline. */
final class PutCohort {
  private PutCohort() {}

  static Cohort handle(UnitOfWork work, Terms terms, Brochure brochure) {
    CohortId id = brochure.cohortId();
    boolean sameTexts = Brochures.of(work, id).equals(brochure);
    Optional<Cohort> existing = Cohorts.find(work, id);
    if (existing.isPresent() && existing.get().terms().equals(terms) && sameTexts) {
      return existing.get();
    }
    Cohort cohort =
        existing.map(old -> old.revise(terms)).orElseGet(() -> Cohort.create(id, terms));
    work.put(Cohorts.KIND, cohort);
    if (!sameTexts) {
      work.put(Brochures.KIND, brochure);
    }
    if (existing.isEmpty()) {
      Cohorts.takeId(work, id);
    }
    Cohorts.list(work, existing, cohort);
    if (cohort.seats().capacity() != terms.capacity()) {
      cohort = Cohorts.record(work, cohort, List.of(new SeatChange.Resized(terms.capacity())));
    }
    Cohorts.publish(work, CohortEvents.UPDATED, cohort);
    List<CohortChange> changed =
        existing.map(old -> terms.changesSince(old.terms())).orElse(List.of());
    if (!changed.isEmpty()) {
      CallRoll.ask(
          work, cohort, RollCall.first(id, new RollCall.Announcement(cohort.revision(), changed)));
    }
    return cohort;
  }
}
