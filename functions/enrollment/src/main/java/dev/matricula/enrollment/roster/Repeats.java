package dev.matricula.enrollment.roster;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.Student;
import dev.matricula.enrollment.enrollment.SeatRequest;
import dev.matricula.enrollment.roster.EnrollInOrder.Outcome;
import dev.matricula.shared.kernel.PersonKey;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Rows for one person. If they agree the first stands, and if not, nothing says which is right. */
final class Repeats {
  /** Each person's rows by number. One that could not be read has no request. */
  private final Map<PersonKey, NavigableMap<Integer, Optional<SeatRequest>>> people =
      new LinkedHashMap<>();

  /** The same, by the first of the rows that a merged address or name joins. */
  private final Map<Integer, NavigableMap<Integer, Optional<SeatRequest>>> merged =
      new LinkedHashMap<>();

  void add(RosterRow row, SeatRequest request) {
    for (PersonKey key : request.applicant().keys()) {
      rowsOf(key).put(row.number(), Optional.of(request));
    }
    mergedWith(row).put(row.number(), Optional.of(request));
  }

  void addRejected(RosterRow row) {
    row.person().ifPresent(person -> rowsOf(person).put(row.number(), Optional.empty()));
    mergedWith(row).put(row.number(), Optional.empty());
  }

  /** For each row that is not to be imported, by number. */
  Map<Integer, Outcome> outcomes() {
    Map<Integer, Outcome> outcomes = new HashMap<>();
    for (var rows : Stream.concat(people.values().stream(), merged.values().stream()).toList()) {
      Optional<Outcome> dispute = dispute(rows);
      for (int row : rows.keySet()) {
        if (dispute.isPresent()) {
          outcomes.put(row, dispute.get());
        } else if (row != rows.firstKey()) {
          outcomes.putIfAbsent(
              row, Outcome.skipped("Repeats the person in row " + rows.firstKey() + "."));
        }
      }
    }
    return outcomes;
  }

  private NavigableMap<Integer, Optional<SeatRequest>> rowsOf(PersonKey person) {
    return people.computeIfAbsent(person, key -> new TreeMap<>());
  }

  private NavigableMap<Integer, Optional<SeatRequest>> mergedWith(RosterRow row) {
    return merged.computeIfAbsent(row.row().firstRow(), key -> new TreeMap<>());
  }

  private static Optional<Outcome> dispute(NavigableMap<Integer, Optional<SeatRequest>> rows) {
    Optional<SeatRequest> one = rows.firstEntry().getValue();
    for (var later : rows.tailMap(rows.firstKey(), false).entrySet()) {
      Optional<SeatRequest> other = later.getValue();
      Optional<String> fault =
          one.isEmpty() || other.isEmpty()
              ? Optional.of("one of them cannot be read")
              : difference(one.get(), other.get()).map(field -> "disagree on " + field);
      if (fault.isPresent()) {
        return Optional.of(
            Outcome.rejected(
                "Rows %d and %d are for one person, but %s. Keep the right one."
                    .formatted(rows.firstKey(), later.getKey(), fault.get())));
      }
    }
    return Optional.empty();
  }

  private static Optional<String> difference(SeatRequest first, SeatRequest later) {
    Student one = requireNonNull(first.applicant().student());
    Student other = requireNonNull(later.applicant().student());
    Map<String, Boolean> same = new LinkedHashMap<>();
    same.put("paid", first.paidOutside() == later.paidOutside());
    same.put("promo_code", Objects.equals(first.promoCode(), later.promoCode()));
    same.put("email", one.email().ascii().equals(other.email().ascii()));
    same.put("student_id", Objects.equals(one.id(), other.id()));
    same.put("locale", one.locale().equalsIgnoreCase(other.locale()));
    same.put(
        "name", sameName(requireNonNullElse(one.name(), ""), requireNonNullElse(other.name(), "")));
    return same.entrySet().stream()
        .filter(each -> !each.getValue())
        .map(Map.Entry::getKey)
        .findFirst();
  }

  /** "Ann" may be "Lee, Ann", but "Bo Lee" is someone who shares her address. */
  private static boolean sameName(String first, String later) {
    return later.isEmpty() || FullName.holds(first, later) || FullName.holds(later, first);
  }
}
