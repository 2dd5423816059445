package dev.matricula.certification;

import dev.matricula.contracts.enrollment.Student;
import dev.matricula.shared.kernel.Rules;
import dev.matricula.shared.unitofwork.UnitOfWork;

/** Staff correct the name on a certificate, or give one to a certificate that waits for it. */
record RenameCertificate(String name) {
  RenameCertificate {
    Rules.text("name", name, Student.NAME_LIMIT);
    Student.requireRealName(name);
  }

  Certificate handle(UnitOfWork work, String number) {
    return Certificates.save(work, Certificates.get(work, number).rename(name));
  }
}
