package dev.matricula.enrollment.roster;

import dev.matricula.enrollment.actions.Application;
import dev.matricula.enrollment.actions.ImportRoster;
import dev.matricula.enrollment.actions.ImportRoster.Outcome;
import dev.matricula.enrollment.actions.ImportRoster.Result;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.store.Cohorts;
import dev.matricula.shared.value.CohortId;
import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.value.PersonKey;
import dev.matricula.shared.value.Refusal;
import dev.matricula.shared.work.UnitOfWork;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Imports a file, and reports on every row of it. */
public final class Roster {
  public static final int SIZE_LIMIT = 3 * 1024 * 1024;

  public record Item(
      int row,
      String email,
      Result result,
      @Nullable String reason,
      @Nullable EnrollmentId enrollmentId) {}

  private static final Outcome NO_SEAT =
      Outcome.rejected(
          "Enrollment has closed and no seat is free. Raise the capacity, and import the file again.");

  private Roster() {}

  public static List<Item> importFile(
      UnitOfWork unit, CohortId cohortId, String text, boolean dryRun, boolean notify) {
    List<RosterRow> rows = RosterFile.read(text);
    Cohort cohort = unit.call(work -> Cohorts.get(work, cohortId));
    cohort.requireNotCancelled();
    Map<Integer, Outcome> refused = new HashMap<>();
    Map<PersonKey, Integer> firstSeen = new HashMap<>();
    List<Application> applications = new ArrayList<>();
    for (RosterRow row : rows) {
      try {
        Application application = row.application(cohortId, !notify);
        Optional<Integer> twin =
            application.applicant().keys().stream()
                .filter(firstSeen::containsKey)
                .map(firstSeen::get)
                .findFirst();
        if (twin.isPresent()) {
          refused.put(
              row.number(),
              new Outcome(Result.SKIPPED, "Repeats the person in row " + twin.get() + ".", null));
        } else {
          application.applicant().keys().forEach(key -> firstSeen.put(key, row.number()));
          applications.add(application);
        }
      } catch (Refusal refusal) {
        refused.put(row.number(), Outcome.rejected(refusal.getMessage()));
      }
    }
    Iterator<Outcome> decided = decide(unit, cohort, applications, dryRun).iterator();
    List<Item> items = new ArrayList<>();
    for (RosterRow row : rows) {
      Outcome outcome = Optional.ofNullable(refused.get(row.number())).orElseGet(decided::next);
      String email =
          row.email().substring(0, Math.min(row.email().length(), 254)).toLowerCase(Locale.ROOT);
      items.add(
          new Item(
              row.number(), email, outcome.result(), outcome.reason(), outcome.enrollmentId()));
    }
    return items;
  }

  /** A closed cohort has no line, so the rows that its free seats do not reach are rejected. */
  private static List<Outcome> decide(
      UnitOfWork unit, Cohort cohort, List<Application> applications, boolean dryRun) {
    if (!cohort.isClosed(unit.platform().now())) {
      return dryRun
          ? ImportRoster.dryRun(unit, applications)
          : ImportRoster.handle(unit, applications);
    }
    List<Outcome> foretold = ImportRoster.dryRun(unit, applications);
    int fit =
        IntStream.range(0, foretold.size())
            .filter(i -> foretold.get(i).result() == Result.ENROLLED)
            .skip(cohort.seats().free())
            .findFirst()
            .orElse(applications.size());
    List<Outcome> outcomes =
        new ArrayList<>(
            dryRun
                ? foretold.subList(0, fit)
                : ImportRoster.handle(unit, applications.subList(0, fit)));
    for (Outcome rest : foretold.subList(fit, foretold.size())) {
      outcomes.add(rest.result() == Result.ENROLLED ? NO_SEAT : rest);
    }
    return outcomes;
  }
}
