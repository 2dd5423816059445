package dev.matricula.certification;

import dev.matricula.shared.kernel.Rules;
import dev.matricula.shared.unitofwork.UnitOfWork;

/** Staff withdraw a certificate for good. */
record RevokeCertificate(String reason) {
  RevokeCertificate {
    Rules.text("reason", reason, 500);
  }

  Certificate handle(UnitOfWork work, String number) {
    return Certificates.save(work, Certificates.get(work, number).revoke(reason));
  }
}
