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
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The school as the oracle sees it. */
final class Model {
  final Map<String, Course> courses = new HashMap<>();
  final Map<String, Seat> seats = new LinkedHashMap<>();
  final Map<String, Order> orders = new LinkedHashMap<>();
  final Map<String, Promo> promos = new TreeMap<>();
  final Set<String> reached = new TreeSet<>();

  final Map<String, CertificateFacts> certificates = new LinkedHashMap<>();

  /** By number: what staff last did to a certificate. */
  final Map<String, String> renamed = new HashMap<>();

  final Set<String> revoked = new HashSet<>();
  private final Map<String, Account> accounts = new LinkedHashMap<>();

  Seat seat(String id) {
    return requireNonNull(seats.get(id), id);
  }

  Sale sale(String id) {
    Order order = orders.get(id);
    return order == null ? seat(id) : order;
  }

  Stream<Sale> sales() {
    return Stream.concat(seats.values().stream(), orders.values().stream());
  }

  /** Nothing is on its way, so no context goes by an older word than the last. */
  void everyoneHasHeard() {
    seats.values().forEach(Seat::everyoneHasHeard);
    accounts.values().forEach(Account::everyoneHasHeard);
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
    return sales().filter(each -> each.cohort.equals(cohort)).mapToLong(Sale::seatsTaken).sum();
  }

  boolean isIn(String cohort, String address) {
    String person = Sale.personAt(address);
    return in(cohort).anyMatch(each -> each.status.isLive() && each.person.equals(person));
  }

  boolean isRejected(String cohort, String address) {
    String mailbox = Sale.mailboxAt(address);
    return in(cohort).anyMatch(each -> each.rejected && each.mailbox().equals(mailbox));
  }

  Stream<Seat> using(String promo) {
    return seats.values().stream().filter(each -> promo.equals(each.promo));
  }

  long price(Course.Terms terms, @Nullable String promo, Instant at) {
    int percentOff = promo == null ? 0 : requireNonNull(promos.get(promo)).percentOff;
    return Account.payable(terms.priceAt(at) * (100 - percentOff) / 100);
  }

  Set<Instant> refundUntil(Sale sale) {
    return sale.refundUntil.stream()
        .map(each -> course(sale.cohort).extended(each, sale.revision))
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
