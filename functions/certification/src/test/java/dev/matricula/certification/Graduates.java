package dev.matricula.certification;

import static dev.matricula.contracts.Facts.access;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CANCELLED;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CORRECTED;
import static dev.matricula.contracts.learning.AccessEvents.COURSE_COMPLETED;

import dev.matricula.contracts.Facts;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.testkit.Answer;
import dev.matricula.shared.testkit.ContextTest;
import dev.matricula.shared.testkit.Visitor;

/** For tests of certification. Unless they say otherwise, it is about ann and her enr_1. */
public abstract class Graduates extends ContextTest {
  protected Graduates() {
    super(new CertificationContext());
  }

  protected static Student named(String name) {
    return Facts.changed(Facts.student("ann"), "name", name);
  }

  protected Event completed(Object... changes) {
    return heard(COURSE_COMPLETED, 2, access(changes));
  }

  Event corrected(long version, Object... changes) {
    return heard(CORRECTED, version, enrollment("confirmed", changes));
  }

  /** With the decision that its certificate is to go. */
  Event cancelled(String id, String reason) {
    return heard(
        CANCELLED,
        9,
        enrollment("cancelled", "enrollment_id", id, "reason", reason, "revoke_certificate", true));
  }

  Answer certificateOf(String id) {
    return staff().get("/enrollments/" + id + "/certificate");
  }

  /** The public address of the certificate. */
  protected String link() {
    return certificateOf("enr_1").expect(200).text("verify_url");
  }

  Visitor browser() {
    return anyone().with("Accept", "text/html,*/*");
  }
}
