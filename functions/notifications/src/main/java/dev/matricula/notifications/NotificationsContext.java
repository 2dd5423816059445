package dev.matricula.notifications;

import dev.matricula.contracts.certification.CertificateEvents;
import dev.matricula.contracts.enrollment.CohortEvents;
import dev.matricula.contracts.enrollment.EnrollmentEvents;
import dev.matricula.contracts.enrollment.EnrollmentFacts;
import dev.matricula.contracts.enrollment.OrderEvents;
import dev.matricula.contracts.enrollment.OrderFacts;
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

/** Mail to students and buyers, and webhooks to the school's systems. */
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
      hearOfEnrollments();
      hearOfOrders();
      hearOfMoney();
      hearOfCertificates();
    }

    private void hearOfEnrollments() {
      onEachDelivery(List.of(EnrollmentEvents.APPLIED), SendMail.about(Topic.APPLIED));
      onEachDelivery(List.of(EnrollmentEvents.APPROVED), SendMail.about(Topic.APPROVED));
      onEachDelivery(List.of(EnrollmentEvents.WAITLISTED), SendMail.about(Topic.WAITLISTED));
      onEachDelivery(List.of(EnrollmentEvents.REMINDED), SendMail.about(Topic.REMINDER));
      onEachDelivery(List.of(EnrollmentEvents.EXTENDED), SendMail.about(Topic.EXTENDED));
      onEachDelivery(List.of(EnrollmentEvents.CONFIRMED), SendMail.about(Topic.CONFIRMED));
      onEachDelivery(List.of(EnrollmentEvents.INSTALMENT_DUE), SendMail.about(Topic.DUE_SOON));
      onEachDelivery(List.of(EnrollmentEvents.INSTALMENT_OVERDUE), SendMail.about(Topic.OVERDUE));
      onEachDelivery(List.of(EnrollmentEvents.SUSPENDED), SendMail.about(Topic.SUSPENDED));
      onEachDelivery(List.of(EnrollmentEvents.RESUMED), SendMail.about(Topic.RESUMED));
      onEachDelivery(List.of(EnrollmentEvents.PAID_OFF), SendMail.about(Topic.PAID_OFF));
      onEachDelivery(List.of(EnrollmentEvents.EXPIRED), SendMail.about(Topic.EXPIRED));
      onEachDelivery(List.of(EnrollmentEvents.CANCELLED), SendMail::cancelled);
      onEachDelivery(List.of(EnrollmentEvents.REOPENED), SendMail::reopened);
      onEachDelivery(List.of(EnrollmentEvents.TRANSFERRED), SendMail::transferred);
      onEachDelivery(
          List.of(EnrollmentEvents.COHORT_CHANGED), SendMail.aboutCohort(EnrollmentFacts::changed));
      onEachDelivery(
          List.of(EnrollmentEvents.SEAT_HELD, EnrollmentEvents.CORRECTED, EnrollmentEvents.ERASED),
          SendMail::followSale);
    }

    private void hearOfOrders() {
      onEachDelivery(
          List.of(OrderEvents.REMINDED), SendMail.aboutOrder(Topic.REMINDER, Topic.DUE_SOON));
      onEachDelivery(
          List.of(OrderEvents.EXTENDED),
          SendMail.aboutOrder(Topic.EXTENDED, Topic.CREDIT_EXTENDED));
      onEachDelivery(List.of(OrderEvents.ON_ACCOUNT), SendMail.about(Topic.ON_ACCOUNT));
      onEachDelivery(List.of(OrderEvents.OVERDUE), SendMail.about(Topic.OVERDUE));
      onEachDelivery(List.of(OrderEvents.PAID), SendMail.about(Topic.CONFIRMED));
      onEachDelivery(List.of(OrderEvents.SEATS_RELEASED), SendMail.about(Topic.SEATS_RELEASED));
      onEachDelivery(List.of(OrderEvents.EXPIRED), SendMail.about(Topic.EXPIRED));
      onEachDelivery(List.of(OrderEvents.CANCELLED), SendMail.about(Topic.CANCELLED));
      onEachDelivery(
          List.of(OrderEvents.COHORT_CHANGED), SendMail.aboutCohort(OrderFacts::changed));
      onEachDelivery(
          List.of(
              OrderEvents.PLACED, OrderEvents.REOPENED, OrderEvents.CORRECTED, OrderEvents.ERASED),
          SendMail::followSale);
    }

    private void hearOfMoney() {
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
    }

    private void hearOfCertificates() {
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
      onEachDelivery(OrderEvents.ALL.types(), SendWebhooks.naming(OrderFacts::account));
      onEachDelivery(
          AccessEvents.ALL.types(), SendWebhooks.naming(access -> access.enrollmentId().account()));
      onEachDelivery(LedgerEvents.ALL.types(), SendWebhooks::handle);
      onEachDelivery(CertificateEvents.ALL.types(), SendWebhooks::handle);
    }
  }
}
