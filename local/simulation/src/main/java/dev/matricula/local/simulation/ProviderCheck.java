package dev.matricula.local.simulation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.local.audit.Findings;
import dev.matricula.local.audit.Snapshot;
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
import dev.matricula.shared.store.Item;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Holds our records against what really happened at the providers, in mail and in the logs. */
final class ProviderCheck {
  private static final Set<String> INJECTED =
      Set.of(Unavailable.class.getName(), Contention.class.getName());

  /** A held sale's last deadline, and the most that it ever had to pay by then. */
  record Hold(Instant payBy, long asked) {}

  private ProviderCheck() {}

  static void compare(Actors actors, Map<AccountId, Hold> holds, Findings findings) {
    actors.providers.forEach(provider -> books(actors.state, provider, findings));
    staffRefunds(actors, findings);
    for (Booking each : actors.state.bookings()) {
      AccountId id = each.account();
      if (each.stage().status() == EnrollmentStatus.EXPIRED
          && paidInTime(actors, id, requireNonNull(holds.get(id)))) {
        findings.add(4, id, "expired although what was due was paid in time");
      }
    }
    MailCheck.compare(actors, findings);
    Actors.STUDENTS.forEach(student -> erasure(actors, student, findings));
    if (actors.world.hosts().get("lms.test") instanceof ExampleLms lms) {
      Actors.COHORTS.forEach(cohort -> members(actors, lms, new CohortId(cohort), findings));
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

  private static void staffRefunds(Actors actors, Findings findings) {
    Map<String, Long> made = new HashMap<>();
    for (Refund refund : actors.state.refunds()) {
      if (refund.reason() != null) {
        long sum = made.merge(refund.reason(), refund.amount().amount(), Long::sum);
        long asked = actors.staffRefunds.getOrDefault(refund.reason(), 0L);
        findings.require(sum <= asked, 3, "a staff refund", "was made twice");
      }
    }
  }

  private static void books(Snapshot state, StandIn provider, Findings findings) {
    Bank bank = provider.bank();
    for (String reference : bank.askedTwice()) {
      findings.add(3, reference, "reached the provider as two refunds");
    }
    for (Bank.Charge charge : bank.charges()) {
      PaymentRef ref = new PaymentRef(provider.name(), charge.id());
      AccountId owner =
          state
              .find(PaymentIndex.KIND, PaymentIndex.key(ref))
              .map(PaymentIndex.Entry::ledger)
              .orElse(new AccountId(charge.enrollmentId()));
      Movements money = state.ledger(owner).movements();
      long left = money.payment(ref).map(Payment::received).orElse(0L) - money.chargedBack(ref);
      for (Refund refund : money.refunds()) {
        boolean gone =
            refund.status() == Refund.Status.PENDING || refund.status() == Refund.Status.SUCCEEDED;
        if (gone && refund.payment().equals(ref) && refund.providerId() != null) {
          left -= refund.amount().amount();
        }
      }
      String what = "by the ledger, what is left of " + charge.id();
      findings.requireEqual(left, bank.left(charge), 3, charge.enrollmentId(), what);
    }
  }

  /** Money that the payer, the bank or staff have taken back does not count. */
  private static boolean paidInTime(Actors actors, AccountId id, Hold hold) {
    long paid = 0;
    for (StandIn provider : actors.providers) {
      for (Bank.Charge charge : provider.bank().charges(id.value())) {
        if (charge.disputed() > 0
            || provider.bank().payouts(charge.id()).stream()
                .anyMatch(payout -> payout.reference() == null)) {
          return false;
        }
        boolean counts =
            charge.status() == Payment.Status.SUCCEEDED
                && !charge.at().isAfter(hold.payBy())
                && charge.amount().sameCurrency(Actors.PRICE);
        paid += counts ? charge.amount().amount() : 0;
      }
    }
    Ledger ledger = actors.state.ledger(id);
    return paid >= hold.asked()
        && ledger.reopenings() == 0
        && ledger.movements().refunds().stream().allMatch(refund -> refund.reason() == null);
  }

  private static void members(Actors actors, ExampleLms lms, CohortId id, Findings findings) {
    Cohort cohort = actors.state.find(Cohorts.KIND, Cohorts.key(id)).orElseThrow();
    List<String> members = lms.members(requireNonNullElse(cohort.terms().externalId(), id.value()));
    List<String> confirmed =
        actors.enrollments(each -> each.cohortId().equals(id)).stream()
            .filter(
                each -> each.status() == EnrollmentStatus.CONFIRMED && !each.sale().isSuspended())
            .flatMap(each -> Stream.ofNullable(each.applicant().student()))
            .map(student -> student.email().value())
            .distinct()
            .sorted()
            .toList();
    findings.requireEqual(members, confirmed, 5, id, "its list of members in the LMS");
  }

  private static void erasure(Actors actors, String student, Findings findings) {
    List<Booking> theirs = actors.bookingsOf(student);
    if (!theirs.isEmpty() && theirs.stream().allMatch(each -> each.applicant().student() == null)) {
      for (Item item : actors.world.tables().everything()) {
        String json = item.json();
        if (json.contains(School.addressOf(student)) || json.contains("Student " + student + '"')) {
          findings.add("erasure", student, "is still named in a " + item.kind());
        }
      }
    }
  }
}
