package dev.matricula.certification;

import dev.matricula.certification.Certificates.Award;
import dev.matricula.certification.Certificates.Folder;
import dev.matricula.shared.events.AccessFacts;
import dev.matricula.shared.events.Events;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.value.Lists;
import dev.matricula.shared.value.PersonKey;
import dev.matricula.shared.work.Work;
import java.util.List;

/** Issues one certificate for a person and a cohort, however often they complete it. */
final class IssueCertificate {
  private IssueCertificate() {}

  static void handle(Work work, AccessFacts graduate) {
    List<Key> awards =
        graduate.owners().stream()
            .map(person -> Certificates.key(person, graduate.cohortId()))
            .toList();
    work.prefetch(Lists.plus(awards, Certificates.key(graduate.enrollmentId())));
    Folder folder = Certificates.folder(work, graduate.enrollmentId());
    String number =
        work.findAll(Certificates.AWARD, awards).stream()
            .map(Award::number)
            .findFirst()
            .orElseGet(() -> issue(work, graduate, folder));
    for (PersonKey person : graduate.owners()) {
      if (work.find(Certificates.AWARD, Certificates.key(person, graduate.cohortId())).isEmpty()) {
        work.put(Certificates.AWARD, new Award(person, graduate.cohortId(), number));
      }
    }
    work.put(
        Certificates.FOLDER,
        new Folder(
            folder.enrollmentId(),
            graduate.owners(),
            Lists.upsert(folder.numbers(), number::equals, number),
            folder.erased()));
  }

  private static String issue(Work work, AccessFacts graduate, Folder folder) {
    Certificate certificate = Certificate.issue(graduate, work.newId(), work.now());
    return Certificates.save(
            work, Events.CERTIFICATE_ISSUED, folder.erased() ? certificate.erase() : certificate)
        .number();
  }
}
