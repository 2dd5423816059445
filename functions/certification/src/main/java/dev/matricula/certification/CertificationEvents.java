package dev.matricula.certification;

import dev.matricula.shared.events.Events;
import dev.matricula.shared.lambda.EventFunction;
import dev.matricula.shared.platform.AwsPlatform;
import dev.matricula.shared.platform.Platform;
import java.util.List;

/** What certification does about events. */
public final class CertificationEvents extends EventFunction {
  public CertificationEvents() {
    this(new AwsPlatform());
  }

  public CertificationEvents(Platform platform) {
    super(platform);
    on(
        List.of(Events.COURSE_COMPLETED),
        (work, completed) -> IssueCertificate.handle(work, completed.data()));
    on(
        List.of(Events.ENROLLMENT_ERASED),
        (work, erased) -> EraseCertificates.handle(work, erased.data().enrollmentId()));
  }
}
