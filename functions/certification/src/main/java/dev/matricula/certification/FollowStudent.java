package dev.matricula.certification;

import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.shared.queue.EventFunction.Message;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.function.UnaryOperator;

/** Keeps an enrollment's certificates in step with its student and its end. */
final class FollowStudent {
  private FollowStudent() {}

  static void corrected(UnitOfWork work, Message<EnrollmentFacts> message) {
    change(work, message, known -> known.correct(message.data(), message.aggregateVersion()));
  }

  static void erased(UnitOfWork work, Message<EnrollmentFacts> message) {
    change(work, message, KnownEnrollment::erase);
  }

  static void ended(UnitOfWork work, Message<EnrollmentFacts> message) {
    if (message.data().revokesCertificate()) {
      change(work, message, known -> known.withRevokedBy(message.data().reason()));
    }
  }

  static void restated(UnitOfWork work, Message<EnrollmentFacts> message) {
    if (!Certificates.enrollment(work, message.data().enrollmentId()).numbers().isEmpty()) {
      change(work, message, UnaryOperator.identity());
    }
  }

  private static void change(
      UnitOfWork work, Message<EnrollmentFacts> message, UnaryOperator<KnownEnrollment> change) {
    Certificates.save(
        work, change.apply(Certificates.enrollment(work, message.data().enrollmentId())));
  }
}
