package dev.matricula.certification;

import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.shared.queue.EventFunction.Message;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.function.UnaryOperator;

/** Keeps an enrollment's certificates in step with its student and its end. */
public final class FollowStudent {
  private FollowStudent() {}

  static void corrected(UnitOfWork work, Message<EnrollmentFacts> message) {
    change(work, message, folder -> folder.correct(message.data(), message.aggregateVersion()));
  }

  static void erased(UnitOfWork work, Message<EnrollmentFacts> message) {
    change(work, message, Folder::erase);
  }

  static void ended(UnitOfWork work, Message<EnrollmentFacts> message) {
    if (message.data().revokesCertificate()) {
      change(work, message, folder -> folder.withRevokedBy(message.data().reason()));
    }
  }

  static void restated(UnitOfWork work, Message<EnrollmentFacts> message) {
    if (!Certificates.folder(work, message.data().enrollmentId()).numbers().isEmpty()) {
      change(work, message, UnaryOperator.identity());
    }
  }

  private static void change(
      UnitOfWork work, Message<EnrollmentFacts> message, UnaryOperator<Folder> change) {
    Certificates.save(work, change.apply(Certificates.folder(work, message.data().enrollmentId())));
  }
}
