package dev.matricula.certification;

import dev.matricula.shared.value.EnrollmentId;
import dev.matricula.shared.work.Work;

/** Takes the name off an enrollment's certificates, and keeps it off any that is issued late. */
final class EraseCertificates {
  private EraseCertificates() {}

  static void handle(Work work, EnrollmentId id) {
    Certificates.Folder folder = Certificates.folder(work, id);
    folder
        .numbers()
        .forEach(number -> work.put(Certificates.KIND, Certificates.get(work, number).erase()));
    work.put(
        Certificates.FOLDER, new Certificates.Folder(id, folder.owners(), folder.numbers(), true));
  }
}
