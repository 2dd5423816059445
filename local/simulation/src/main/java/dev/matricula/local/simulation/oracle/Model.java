package dev.matricula.local.simulation.oracle;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.certification.CertificateFacts;
import dev.matricula.shared.json.Json;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The school as the oracle sees it. */
final class Model {
  /** A promo code: so many per cent off, so many times. */
  record Promo(int percentOff, int uses) {}

  final Map<String, Course> courses = new HashMap<>();
  final Map<String, Seat> seats = new LinkedHashMap<>();
  final Map<String, Promo> promos = new HashMap<>();
  final Set<String> reached = new TreeSet<>();

  final Map<String, CertificateFacts> certificates = new LinkedHashMap<>();

  /** By number: what staff last did to a certificate. */
  final Map<String, String> renamed = new HashMap<>();

  final Set<String> revoked = new HashSet<>();
  private final Map<String, Account> accounts = new LinkedHashMap<>();

  Seat seat(String id) {
    return requireNonNull(seats.get(id), id);
  }

  Course course(String id) {
    return courses.computeIfAbsent(id, unused -> new Course());
  }

  Account account(String id) {
    return accounts.computeIfAbsent(id, unused -> new Account(this, id));
  }

  Stream<Statement> statements() {
    return accounts.values().stream().map(each -> each.shown);
  }

  Stream<Seat> in(String cohort) {
    return seats.values().stream().filter(each -> each.cohort.equals(cohort));
  }

  long seated(String cohort) {
    return in(cohort).filter(each -> each.status.holdsSeat()).count();
  }

  Stream<Seat> using(String promo) {
    return seats.values().stream().filter(each -> promo.equals(each.promo));
  }

  long price(Course.Terms terms, @Nullable String promo) {
    return Account.payable(
        promo == null
            ? terms.price()
            : terms.price() * (100 - requireNonNull(promos.get(promo)).percentOff()) / 100);
  }

  Set<Instant> refundUntil(Seat seat) {
    return seat.refundUntil.stream()
        .map(each -> course(seat.cohort).extended(each, seat.revision))
        .collect(Collectors.toSet());
  }

  void reach(Branch branch, boolean reachedNow) {
    if (reachedNow) {
      reached.add(Json.word(branch));
    }
  }

  void require(boolean holds, String subject, String otherwise) {
    if (!holds) {
      throw new AssertionError("oracle: " + subject + ": " + otherwise);
    }
  }

  void expect(Object actual, Object expected, String subject, String what) {
    require(
        actual.equals(expected), subject, what + " is " + actual + " but should be " + expected);
  }
}
