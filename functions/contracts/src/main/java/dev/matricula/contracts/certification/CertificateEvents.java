package dev.matricula.contracts.certification;

import dev.matricula.shared.outbox.EventFamily;
import dev.matricula.shared.outbox.EventType;

/** What certification says of a certificate. */
public final class CertificateEvents {
  public static final EventFamily<CertificateFacts> ALL = new EventFamily<>(CertificateFacts.class);

  public static final EventType<CertificateFacts> NAME_NEEDED = ALL.add("certificate.name_needed");
  public static final EventType<CertificateFacts> ISSUED = ALL.add("certificate.issued");
  public static final EventType<CertificateFacts> REVOKED = ALL.add("certificate.revoked");
  public static final EventType<CertificateFacts> RENAMED = ALL.add("certificate.renamed");

  private CertificateEvents() {}
}
