package dev.matricula.local.simulation;

import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.local.audit.Findings;
import dev.matricula.local.web.School;
import dev.matricula.notifications.mail.Mailer;
import dev.matricula.reporting.projections.TimelineEntry;
import java.util.Collections;
import java.util.List;
import java.util.function.ToLongFunction;

/** Mail that is still true must go out, and twice only because its message came twice. */
final class MailCheck {
  /** The most letters that can wait for one event, and so be sent again by one redelivery. */
  private static final int LETTERS_AT_ONCE = 4;

  private MailCheck() {}

  static void compare(Actors actors, Findings findings) {
    var timelines = actors.state.by(TimelineEntry.KIND, TimelineEntry::enrollmentId);
    long repeats = 0;
    for (String student : Actors.STUDENTS) {
      List<Enrollment> theirs = actors.enrollmentsOf(student);
      if (theirs.stream().allMatch(each -> each.applicant().student() != null)) {
        List<String> sent =
            actors.world.mail().stream()
                .filter(mail -> mail.to().value().equals(School.addressOf(student)))
                .map(Mailer.Mail::subject)
                .toList();
        List<String> heard =
            theirs.stream()
                .flatMap(each -> timelines.of(each.account()).stream())
                .map(TimelineEntry::type)
                .toList();
        for (Owed owed : owed(theirs, heard)) {
          long count = sent.stream().filter(subject -> subject.contains(owed.word())).count();
          repeats += Math.max(0, count - Collections.frequency(heard, owed.event()));
          if (count < owed.atLeast()) {
            String problem = "got " + count + " mails about " + owed.event();
            findings.add("mail", student, problem + " and not " + owed.atLeast());
          }
        }
      }
    }
    if (repeats > (long) LETTERS_AT_ONCE * actors.world.messaging().redeliveries("MailQueue")) {
      String problem = "sent " + repeats + " mails again, more than its redeliveries explain";
      findings.add("mail", "the queue", problem);
    }
  }

  /** Each event may bring one mail with the word in its subject. Stale ones may be dropped. */
  private record Owed(String event, String word, long atLeast) {}

  private static List<Owed> owed(List<Enrollment> theirs, List<String> heard) {
    ToLongFunction<EnrollmentStatus> told =
        status -> theirs.stream().filter(each -> each.status() == status && !each.sale().quiet()).count();
    // A roster's quiet confirmation stops being quiet if the student is transferred, mailed or not.
    long confirmed =
        theirs.stream()
            .filter(
                each -> each.status() == EnrollmentStatus.CONFIRMED && !each.applicant().byStaff())
            .count();
    return List.of(
        new Owed(
            "enrollment.waitlisted", "waitlist", told.applyAsLong(EnrollmentStatus.WAITLISTED)),
        new Owed("invoice.issued", "is held", 0),
        new Owed("enrollment.confirmed", "confirmed", confirmed),
        new Owed("enrollment.expired", "expired", told.applyAsLong(EnrollmentStatus.EXPIRED)),
        new Owed("enrollment.cancelled", "cancelled", told.applyAsLong(EnrollmentStatus.CANCELLED)),
        new Owed("payment.refunded", "refunded", Collections.frequency(heard, "payment.refunded")),
        new Owed(
            "certificate.issued",
            "certificate",
            Collections.frequency(heard, "certificate.issued")
                - (long) Collections.frequency(heard, "certificate.revoked")));
  }
}
