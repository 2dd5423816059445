package dev.matricula.local.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The simulation is itself put to the test: it must find each of these mistakes in the rules. */
class PlantedBugsTest {
  static List<PlantedBug> bugs() {
    return List.of(
        new PlantedBug(
            "cancelling with a part refund refunds everything",
            "payments.invoice.CloseLedger",
            "requireNonNull(ended.keep()).amount()",
            "0"),
        new PlantedBug(
            "a promo code has no limit",
            "enrollment.promo.PromoCodes",
            "promo.withRoom(shards)",
            "shards"),
        new PlantedBug(
            "the refund deadline is ignored",
            "enrollment.domain.Cancellation",
            "now.isAfter(refundUntil)",
            "false"),
        new PlantedBug(
            "a graduate is refunded",
            "enrollment.domain.Cancellation",
            "sale.wasLetIn() && completed",
            "false"),
        new PlantedBug(
            "a transfer takes the new cohort's refund deadline",
            "enrollment.domain.Enrollment",
            "from.refundUntil(sale.refundDeadline())",
            "target.terms().refundUntil()"),
        new PlantedBug(
            "a promo code's use is never given back",
            "enrollment.domain.Sale",
            "price.givingBackPromo()",
            "price"),
        new PlantedBug(
            "a seat is due after the start",
            "enrollment.domain.Terms",
            "Times.later(startsAt, heldAt.plus(TIME_TO_PAY))",
            "Instant.MAX"),
        new PlantedBug(
            "a student enrolls after closing",
            "enrollment.domain.Cohort",
            "!applicant.byStaff() && isClosed(now)",
            "false"),
        new PlantedBug(
            "a newcomer passes the line",
            "enrollment.domain.Seats",
            "free() > 0 && waiting == 0",
            "free() > 0"),
        new PlantedBug(
            "a price too small to pay is asked for",
            "enrollment.domain.Cohort",
            "Payable.roundDown(promo",
            "(promo"),
        new PlantedBug(
            "what a chargeback leaves is refunded",
            "payments.domain.Closing",
            "ledger.cover() - ledger.setAside().in(ledger.currency())",
            "0"),
        new PlantedBug(
            "a seat expires while its debit is on its way",
            "payments.domain.Closing",
            "(ledger.isProcessing() ? invoice",
            "(false ? invoice"),
        new PlantedBug(
            "a won dispute is refunded",
            "payments.domain.Disputes",
            "DISPUTE_WON, currency, won)",
            "DISPUTE_WON, currency, 0)"),
        new PlantedBug(
            "a voided transfer still pays for the seat",
            "payments.domain.Corrections",
            "!next.remainder(next.cover()).isZero()",
            "false"),
        new PlantedBug(
            "a student who has left completes the course",
            "learning.CompleteCourse",
            "if (!pass.mayComplete())",
            "if (false)"),
        new PlantedBug(
            "an old event reopens access",
            "learning.FollowEnrollment",
            "old.heard() > version",
            "false"),
        new PlantedBug(
            "a refunded student keeps the certificate",
            "certification.KnownEnrollment",
            "certificate.forfeitedBy(enrollmentId)",
            "certificate"),
        new PlantedBug(
            "a certificate is valid without a name",
            "certification.Certificate",
            " && given != null",
            ""),
        new PlantedBug(
            "an early price never passes",
            "enrollment.domain.Offer",
            "now.isBefore(step.until())",
            "true"),
        new PlantedBug(
            "a bound code is for everyone",
            "enrollment.domain.PromoCode",
            "terms.emails() != null",
            "false"),
        new PlantedBug(
            "a rejected person joins again",
            "enrollment.enrollment.Claims",
            ".rejected() != null",
            " == null"),
        new PlantedBug(
            "a plan's parts do not add up",
            "enrollment.domain.Plan",
            "index == 0 ? first : each",
            "each"),
        new PlantedBug(
            "suspension ignores the grace period",
            "enrollment.domain.Dunning",
            "!suspended && hasCome(part.suspendAt(), now)",
            "!suspended && part.suspendAt() != null && hasCome(part.dueAt(), now)"),
        new PlantedBug(
            "a suspended student keeps their access",
            "learning.FollowEnrollment",
            "!enrollment.isSuspended()",
            "true"),
        new PlantedBug(
            "a certificate does not wait for the last part",
            "certification.IssueCertificate",
            "if (known.withholds(graduate))",
            "if (false)"),
        new PlantedBug(
            "a refund on a plan is asked for again",
            "payments.domain.Ledger",
            "keep - Math.max(0, refunded)",
            "keep"),
        new PlantedBug(
            "an order takes one seat of those that it sells",
            "enrollment.order.PlaceOrder",
            "Ordered(draft.id(), seats)",
            "Ordered(draft.id(), 1)"),
        new PlantedBug(
            "an order takes one attendee too many",
            "enrollment.domain.Order",
            "unassigned() == 0",
            "unassigned() < 0"),
        new PlantedBug(
            "the compensation frees seats and leaves their attendees",
            "enrollment.saga.UndoOrder",
            "AlignAttendees.handle(transactions, command.orderId);",
            ""),
        new PlantedBug(
            "released seats are still paid for",
            "payments.domain.Revisions",
            ".withKeep(Math.max(0, keep))",
            ""));
  }

  @ParameterizedTest
  @MethodSource("bugs")
  void isFoundWithin200Seeds(PlantedBug bug, @TempDir Path scratch) throws Exception {
    assertThat(bug.firstBreach(200, scratch))
        .hasValueSatisfying(breach -> assertThat(breach).matches("(oracle|promise).*"));
  }
}
