package dev.matricula.contracts.certification;

import dev.matricula.shared.outbox.EventFamily;
import dev.matricula.shared.outbox.EventType;

/** What certification says of a certificate. */
public final class CertificateEvents {
  public static final EventFamily<CertificateFacts> ALL = new EventFamily<>(CertificateFacts.class);

  /** It waits for the student's name. */
  public static final EventType<CertificateFacts> NAME_NEEDED = ALL.add("certificate.name_needed");

  /** It is valid. A person has one certificate for a cohort. */
  public static final EventType<CertificateFacts> ISSUED = ALL.add("certificate.issued");

  /** Staff revoked it, or its seat was refunded or never paid for. */
  public static final EventType<CertificateFacts> REVOKED = ALL.add("certificate.revoked");

  /** Staff corrected the name. */
  public static final EventType<CertificateFacts> RENAMED = ALL.add("certificate.renamed");

  private CertificateEvents() {}
}
