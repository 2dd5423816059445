package dev.matricula.enrollment.cohort;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.enrollment.domain.Brochure;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.List;
import java.util.stream.Stream;

/** Cohorts' descriptions and questions. A cohort that never had any has no item. */
public final class Brochures {
  public static final Kind<Brochure> KIND =
      Kind.of("brochure", Brochure.class, each -> key(each.cohortId()));

  private Brochures() {}

  /** Reads cohorts and their brochures in one round trip. */
  public static void prefetch(UnitOfWork work, List<CohortId> ids) {
    work.prefetch(ids.stream().flatMap(id -> Stream.of(Cohorts.key(id), key(id))).toList());
  }

  public static Brochure of(UnitOfWork work, CohortId id) {
    return work.find(KIND, key(id)).orElse(Brochure.none(id));
  }

  /** For enrolling, which costs no read in a cohort that asks nothing. */
  public static Brochure questionsOf(UnitOfWork work, Cohort cohort) {
    return cohort.terms().offer().hasQuestions()
        ? of(work, cohort.id())
        : Brochure.none(cohort.id());
  }

  private static Key key(CohortId id) {
    return new Key("brochure#" + id, "brochure");
  }
}
