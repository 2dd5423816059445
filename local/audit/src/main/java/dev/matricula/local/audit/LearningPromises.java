package dev.matricula.local.audit;

import dev.matricula.certification.Certificate;
import dev.matricula.certification.Certificates;
import dev.matricula.certification.KnownEnrollment;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.learning.AccessFacts;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Order;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.enrollment.order.Orders;
import dev.matricula.learning.Pass;
import dev.matricula.notifications.mail.Mailbox;
import dev.matricula.shared.kernel.PersonKey;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Promises 5 and 6, and that an erasure reaches every context. */
public final class LearningPromises {
  private LearningPromises() {}

  public static void always(Snapshot state, Findings findings) {
    Set<List<Object>> awarded = new HashSet<>();
    for (Certificate certificate : state.all(Certificates.KIND)) {
      EnrollmentId id = certificate.enrollmentId();
      for (PersonKey person :
          state.enrollment(id).map(each -> each.applicant().keys()).orElse(List.of())) {
        boolean first = awarded.add(List.of(person, certificate.cohortId()));
        findings.require(first, 6, id, "has a second certificate of one person and cohort");
      }
    }
  }

  static void atRest(Snapshot state, Findings findings) {
    var passes = state.by(Pass.KIND, pass -> pass.holder().enrollmentId());
    var known = state.by(Certificates.ENROLLMENT, KnownEnrollment::enrollmentId);
    var certificates = state.by(Certificates.KIND, Certificate::enrollmentId);
    var mailboxes = state.by(Mailbox.KIND, Mailbox::id);
    Map<String, CohortId> cohorts =
        state.all(Certificates.KIND).stream()
            .collect(Collectors.toMap(Certificate::number, Certificate::cohortId));
    for (EnrollmentId id : passes.groups().keySet()) {
      findings.require(state.enrollment(id).isPresent(), 5, id, "has access but no enrollment");
    }
    for (Enrollment enrollment : state.all(Enrollments.KIND)) {
      EnrollmentId id = enrollment.id();
      boolean erased = enrollment.applicant().student() == null;
      boolean attends =
          enrollment.status() == EnrollmentStatus.CONFIRMED
              && !erased
              && !enrollment.sale().isSuspended();
      List<CohortId> due = attends ? List.of(enrollment.cohortId()) : List.of();
      List<CohortId> open =
          passes.of(id).stream().filter(Pass::open).map(pass -> pass.holder().cohortId()).toList();
      findings.requireEqual(open, due, 5, id, "the cohort that is open to it");
      List<CohortId> certified =
          known.of(id).stream().flatMap(each -> each.numbers().stream()).map(cohorts::get).toList();
      List<AccessFacts> withheld =
          known.of(id).stream().flatMap(each -> each.withheld().stream()).toList();
      if (!withheld.isEmpty()
          && enrollment.status() == EnrollmentStatus.CONFIRMED
          && enrollment.sale().dunning() == null) {
        findings.add(6, id, "is paid off, and its certificate still waits");
      }
      for (Pass pass : passes.of(id)) {
        if (pass.completedAt() != null
            && withheld.isEmpty()
            && !certified.contains(pass.holder().cohortId())) {
          findings.add(6, id, "is completed but has no certificate");
        }
      }
      boolean revokes =
          enrollment.stage() instanceof Stage.Ended ended && ended.revokeCertificate();
      for (Certificate each : certificates.of(id)) {
        if (revokes && each.status() == Certificate.Status.VALID && each.earnedBy().contains(id)) {
          findings.add(6, id, "was cancelled with its certificate, which is still valid");
        }
      }
      boolean named =
          known.of(id).stream()
                  .anyMatch(each -> each.corrected() != null && each.corrected().name() != null)
              || passes.of(id).stream().anyMatch(pass -> pass.holder().student() != null)
              || withheld.stream().anyMatch(each -> each.student() != null)
              || certificates.of(id).stream().anyMatch(certificate -> certificate.name() != null)
              || mailboxes.of(id.account()).stream()
                  .anyMatch(box -> box.enrollment() != null && box.enrollment().student() != null);
      if (named && erased) {
        findings.add("erasure", id, "is erased but another context still names the student");
      }
    }
    for (Order order : state.all(Orders.KIND)) {
      if (order.applicant().student() == null
          && mailboxes.of(order.account()).stream().anyMatch(box -> !box.isErased())) {
        findings.add("erasure", order.id(), "is erased but mail still names the buyer");
      }
    }
  }
}
