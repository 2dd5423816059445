package dev.matricula.local.simulation;

import dev.matricula.contracts.enrollment.AccountId;
import dev.matricula.enrollment.domain.Booking;
import dev.matricula.local.audit.Findings;
import dev.matricula.local.web.School;
import dev.matricula.notifications.mail.Mailer;
import dev.matricula.reporting.projections.TimelineEntry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Mail that is still true must go out, and twice only because its message came twice. */
final class MailCheck {
  /** The most letters that can wait for one event, and so be sent again by one redelivery. */
  private static final int LETTERS_AT_ONCE = 4;

  private MailCheck() {}

  static void compare(Actors actors, Findings findings) {
    var timelines = actors.state.by(TimelineEntry.KIND, TimelineEntry::enrollmentId);
    long repeats = 0;
    for (String person : people(actors)) {
      List<OwedMail.History> theirs = new ArrayList<>();
      for (Booking each : actors.bookingsOf(person)) {
        List<String> heard =
            timelines.of(each.account()).stream()
                .sorted(Comparator.comparing(TimelineEntry::aggregateVersion))
                .map(TimelineEntry::type)
                .toList();
        theirs.add(new OwedMail.History(each, heard));
      }
      if (theirs.stream().anyMatch(each -> each.booking().applicant().student() == null)) {
        continue;
      }
      List<String> sent =
          actors.world.mail().stream()
              .filter(mail -> mail.to().value().equals(School.addressOf(person)))
              .map(Mailer.Mail::subject)
              .toList();
      if (!sent.isEmpty() && theirs.stream().allMatch(OwedMail.History::wasOnlyNamed)) {
        findings.add("mail", person, "got mail although no order ever let them in");
      }
      for (OwedMail mail : OwedMail.ALL) {
        long count = sent.stream().filter(mail::hasSubject).count();
        long owed = theirs.stream().mapToLong(mail::owedTo).sum();
        repeats += Math.max(0, count - theirs.stream().mapToLong(mail::occasions).sum());
        if (count < owed) {
          List<AccountId> ids =
              theirs.stream()
                  .filter(each -> mail.owedTo(each) > 0)
                  .map(each -> each.booking().account())
                  .toList();
          findings.add(
              "mail", person, "got " + count + " mails like " + mail.subject() + " for " + ids);
        }
      }
    }
    if (repeats > (long) LETTERS_AT_ONCE * actors.world.messaging().redeliveries("MailQueue")) {
      String problem = "sent " + repeats + " mails again, more than its redeliveries explain";
      findings.add("mail", "the queue", problem);
    }
  }

  /** Fay changes her address, so her mail is not counted. */
  private static List<String> people(Actors actors) {
    return actors.state.bookings().stream()
        .flatMap(each -> Actors.nameOf(each).stream())
        .filter(name -> !name.equals("fay"))
        .distinct()
        .toList();
  }
}
