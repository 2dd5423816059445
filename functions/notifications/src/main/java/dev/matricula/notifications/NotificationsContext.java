package dev.matricula.notifications;

import dev.matricula.contracts.certification.CertificateEvents;
import dev.matricula.contracts.enrollment.CohortEvents;
import dev.matricula.contracts.enrollment.EnrollmentEvents;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.learning.AccessEvents;
import dev.matricula.contracts.payments.LedgerEvents;
import dev.matricula.notifications.mail.Letter.Topic;
import dev.matricula.notifications.mail.Mailbox;
import dev.matricula.notifications.mail.SendMail;
import dev.matricula.notifications.webhooks.SendWebhooks;
import dev.matricula.shared.lambda.Context;
import dev.matricula.shared.platform.AwsPlatform;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.queue.EventFunction;
import dev.matricula.shared.store.Kind;
import java.util.List;

/** Mail to students, and webhooks to the school's systems. */
public final class NotificationsContext implements Context {

  @Override
  public List<Kind<?>> kinds() {
    return List.of(Mailbox.KIND);
  }

  /** What each event does to a mailbox, whose letters go out as soon as they are ready. */
  public static final class Mail extends EventFunction {
    public Mail() {
      this(new AwsPlatform());
    }

    public Mail(Platform platform) {
      super(platform);
      onEachDelivery(List.of(EnrollmentEvents.WAITLISTED), SendMail.about(Topic.WAITLISTED));
      onEachDelivery(List.of(EnrollmentEvents.REMINDED), SendMail.about(Topic.REMINDER));
      onEachDelivery(List.of(EnrollmentEvents.EXTENDED), SendMail.about(Topic.EXTENDED));
      onEachDelivery(List.of(EnrollmentEvents.CONFIRMED), SendMail.about(Topic.CONFIRMED));
      onEachDelivery(List.of(EnrollmentEvents.EXPIRED), SendMail.about(Topic.EXPIRED));
      onEachDelivery(List.of(EnrollmentEvents.CANCELLED), SendMail.about(Topic.CANCELLED));
      onEachDelivery(List.of(EnrollmentEvents.TRANSFERRED), SendMail.about(Topic.TRANSFERRED));
      onEachDelivery(List.of(EnrollmentEvents.COHORT_CHANGED), SendMail::cohortChanged);
      onEachDelivery(
          List.of(
              EnrollmentEvents.SEAT_HELD,
              EnrollmentEvents.REOPENED,
              EnrollmentEvents.CORRECTED,
              EnrollmentEvents.ERASED),
          SendMail::followEnrollment);
      onEachDelivery(List.of(LedgerEvents.INVOICE_ISSUED), SendMail::invoiceIssued);
      onEachDelivery(List.of(LedgerEvents.PAYMENT_VOIDED), SendMail::paymentVoided);
      onEachDelivery(List.of(LedgerEvents.PAYMENT_REFUNDED), SendMail::paymentRefunded);
      onEachDelivery(
          List.of(
              LedgerEvents.INVOICE_PAID,
              LedgerEvents.INVOICE_UPDATED,
              LedgerEvents.INVOICE_CLOSED,
              LedgerEvents.INVOICE_UNCOVERED,
              LedgerEvents.INVOICE_RESTATED),
          SendMail::followLedger);
      onEachDelivery(
          List.of(CertificateEvents.NAME_NEEDED), SendMail.aboutCertificate(Topic.NAME_NEEDED));
      onEachDelivery(
          List.of(CertificateEvents.ISSUED), SendMail.aboutCertificate(Topic.CERTIFICATE));
      onEachDelivery(List.of(CertificateEvents.REVOKED), SendMail::certificateRevoked);
    }
  }

  /** Sends events to the school's endpoints, from a queue of their own. */
  public static final class Webhooks extends EventFunction {
    public Webhooks() {
      this(new AwsPlatform());
    }

    public Webhooks(Platform platform) {
      super(platform);
      onEachDelivery(CohortEvents.ALL.types(), SendWebhooks::handle);
      onEachDelivery(EnrollmentEvents.ALL.types(), SendWebhooks.naming(EnrollmentFacts::account));
      onEachDelivery(
          AccessEvents.ALL.types(), SendWebhooks.naming(access -> access.enrollmentId().account()));
      onEachDelivery(LedgerEvents.ALL.types(), SendWebhooks::handle);
      onEachDelivery(CertificateEvents.ALL.types(), SendWebhooks::handle);
    }
  }
}
