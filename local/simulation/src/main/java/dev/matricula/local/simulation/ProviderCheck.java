package dev.matricula.local.simulation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.local.audit.Findings;
import dev.matricula.local.example.ExampleLms;
import dev.matricula.local.sandbox.Bank;
import dev.matricula.local.sandbox.StandIn;
import dev.matricula.local.web.School;
import dev.matricula.payments.domain.Ledger;
import dev.matricula.payments.domain.Movements;
import dev.matricula.payments.domain.Payment;
import dev.matricula.payments.domain.PaymentRef;
import dev.matricula.payments.domain.Refund;
import dev.matricula.payments.payment.PaymentIndex;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.store.Contention;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Holds our records against what really happened at the providers, in mailboxes and in the logs.
 */
final class ProviderCheck {
  private static final Set<String> INJECTED =
      Set.of(Unavailable.class.getName(), Contention.class.getName());

  private ProviderCheck() {}

  static void compare(Actors actors, Map<EnrollmentId, Instant> deadlines, Findings findings) {
    actors.providers.forEach(provider -> books(actors, provider, findings));
    actors.state.ledgers().stream()
        .flatMap(ledger -> ledger.movements().refunds().stream())
        .filter(refund -> refund.reason() != null)
        .collect(
            Collectors.groupingBy(
                refund -> requireNonNull(refund.reason()),
                Collectors.summingLong(refund -> refund.amount().amount())))
        .forEach(
            (reason, sum) ->
                findings.require(
                    sum <= actors.staffRefunds.getOrDefault(reason, 0L),
                    3,
                    "a staff refund",
                    "was made twice"));
    for (Enrollment enrollment : actors.state.all(Enrollments.KIND)) {
      if (enrollment.status() == EnrollmentStatus.EXPIRED) {
        findings.require(
            !paidInTime(actors, enrollment, requireNonNull(deadlines.get(enrollment.id()))),
            4,
            enrollment.id(),
            "expired although it was paid in full in time");
      }
    }
    MailCheck.compare(actors, findings);
    Actors.STUDENTS.forEach(student -> erasure(actors, student, findings));
    if (actors.world.hosts().get("lms.test") instanceof ExampleLms lms) {
      Actors.COHORTS.forEach(
          cohort ->
              lms(
                  actors,
                  lms.members(
                      requireNonNullElse(
                          actors
                              .state
                              .find(Cohorts.KIND, Cohorts.key(new CohortId(cohort)))
                              .orElseThrow()
                              .terms()
                              .externalId(),
                          cohort)),
                  cohort,
                  findings));
    }
    for (Map<String, Object> line : actors.world.logs()) {
      Map<?, ?> failure = line.get("failure") instanceof Map<?, ?> nested ? nested : line;
      if (failure.get("error") instanceof List<?> causes
          && causes.stream()
              .anyMatch(cause -> !INJECTED.contains(cause.toString().replaceFirst(":.*", "")))) {
        findings.add(
            "bug", line.get("message") + "", "a failure that was not injected: " + failure);
      }
    }
  }

  private static void books(Actors actors, StandIn provider, Findings findings) {
    Bank bank = provider.bank();
    bank.askedTwice()
        .forEach(
            reference ->
                findings.add("promise 3", reference, "reached the provider as two refunds"));
    for (Bank.Charge charge : bank.charges()) {
      PaymentRef ref = new PaymentRef(provider.name(), charge.id());
      Movements money =
          actors
              .state
              .ledger(
                  actors
                      .state
                      .find(PaymentIndex.KIND, PaymentIndex.key(ref))
                      .map(PaymentIndex.Entry::ledger)
                      .orElse(new EnrollmentId(charge.enrollmentId())))
              .movements();
      long sent =
          money.refunds().stream()
              .filter(refund -> refund.payment().equals(ref) && refund.providerId() != null)
              .filter(
                  refund ->
                      refund.status() == Refund.Status.PENDING
                          || refund.status() == Refund.Status.SUCCEEDED)
              .mapToLong(refund -> refund.amount().amount())
              .sum();
      findings.requireEqual(
          money.payment(ref).map(Payment::received).orElse(0L) - money.chargedBack(ref) - sent,
          bank.left(charge),
          3,
          charge.enrollmentId(),
          "by the ledger, what is left of " + charge.id());
    }
  }

  /** Money that the payer, the bank or staff have taken back does not count. */
  private static boolean paidInTime(Actors actors, Enrollment enrollment, Instant payBy) {
    long paid = 0;
    for (StandIn provider : actors.providers) {
      for (Bank.Charge charge : provider.bank().charges(enrollment.id().value())) {
        if (charge.disputed() > 0
            || provider.bank().payouts(charge.id()).stream()
                .anyMatch(payout -> payout.reference() == null)) {
          return false;
        }
        boolean counts =
            charge.status() == Payment.Status.SUCCEEDED
                && !charge.at().isAfter(payBy)
                && charge.amount().sameCurrency(Actors.PRICE);
        paid += counts ? charge.amount().amount() : 0;
      }
    }
    Ledger ledger = actors.state.ledger(enrollment.id());
    return paid >= enrollment.price().amount().amount()
        && ledger.reopenings() == 0
        && ledger.movements().refunds().stream().allMatch(refund -> refund.reason() == null);
  }

  private static void lms(Actors actors, List<String> members, String cohort, Findings findings) {
    List<String> confirmed =
        actors.state.all(Enrollments.KIND).stream()
            .filter(
                each ->
                    each.status() == EnrollmentStatus.CONFIRMED
                        && each.cohortId().value().equals(cohort))
            .flatMap(each -> Stream.ofNullable(each.applicant().student()))
            .map(student -> student.email().value())
            .distinct()
            .sorted()
            .toList();
    findings.requireEqual(members, confirmed, 5, cohort, "its list of members in the LMS");
  }

  private static void erasure(Actors actors, String student, Findings findings) {
    List<Enrollment> theirs = actors.enrollmentsOf(student);
    if (!theirs.isEmpty() && theirs.stream().allMatch(each -> each.applicant().student() == null)) {
      actors.world.tables().everything().stream()
          .filter(
              item ->
                  item.json().contains(School.addressOf(student))
                      || item.json().contains("Student " + student))
          .forEach(item -> findings.add("erasure", student, "is still named in a " + item.kind()));
    }
  }
}
