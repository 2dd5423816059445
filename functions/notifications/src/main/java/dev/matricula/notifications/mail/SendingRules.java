package dev.matricula.notifications.mail;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.notifications.mail.Letter.Topic;
import java.util.Objects;

/**
 * When a letter's turn comes, and whether it is then still to be sent. Events come in any order, so
 * what a mailbox has from the ledger may be older or newer than what it has of the sale.
 */
record SendingRules(Mailbox box) {

  /** All that the letter says is known, or it is known never to be sent. */
  boolean isReady(Letter letter) {
    Recipient now = box.enrollment();
    if (now == null) {
      return false;
    }
    return switch (letter.topic()) {
      case SEAT_HELD, REMINDER, EXTENDED -> hasPayLink(now);
      case REOPENED -> hasPayLink(now) && !(now.isConfirmed() && box.funds().awaitsFirstPayment());
      case CONFIRMED, TRANSFERRED -> now.owing() == null || knowsWhatIsLeft(now) || isStale(letter);
      case ON_ACCOUNT, CREDIT_EXTENDED ->
          now.owing() == null || (box.payToken() != null && box.funds().next() != null);
      case DUE_SOON, OVERDUE, SUSPENDED -> ledgerAsksForItsPart(letter) || isStale(letter);
      case EXPIRED, CANCELLED -> knowsWhatIsComingBack(now);
      default -> true;
    };
  }

  boolean isStale(Letter letter) {
    Funds funds = box.funds();
    return !letter.suits(requireNonNull(box.enrollment()))
        || switch (letter.topic()) {
          case SEAT_HELD, REMINDER, EXTENDED, REOPENED ->
              !funds.awaitsFirstPayment() || funds.processing();
          case CREDIT_EXTENDED -> funds.processing();
          case DUE_SOON, OVERDUE, SUSPENDED ->
              box.letters().stream()
                  .anyMatch(each -> each.part() != null && each.at().isAfter(letter.at()));
          case NAME_NEEDED -> wasIssuedSince(letter) || wasRevokedSince(letter);
          case CERTIFICATE -> wasRevokedSince(letter);
          default -> false;
        };
  }

  /** The invoice may be heard of before the seat that it is for. */
  private boolean hasPayLink(Recipient now) {
    return box.payToken() != null
        && !now.status().waits()
        && now.status() != EnrollmentStatus.APPLIED;
  }

  private boolean knowsWhatIsLeft(Recipient now) {
    Funds funds = box.funds();
    return box.payToken() != null && !funds.awaitsFirstPayment() && funds.knowsThePriceOf(now);
  }

  /**
   * A ledger that names another part may be behind, and a payment on its way may fail, so the
   * letter waits. That access is paused has to be said even while money is on its way.
   */
  private boolean ledgerAsksForItsPart(Letter letter) {
    return box.payToken() != null
        && NextInstalment.isSame(letter.part(), box.funds().next())
        && (!box.funds().processing() || letter.topic() == Topic.SUSPENDED);
  }

  /** The ledger knows that once it has closed. */
  private boolean knowsWhatIsComingBack(Recipient now) {
    boolean paid = box.funds().kept() > 0 || (now.paidOutside() && !now.price().isZero());
    return !paid || box.funds().status() == InvoiceStatus.CLOSED;
  }

  private boolean wasIssuedSince(Letter letter) {
    return box.letters(Topic.CERTIFICATE)
        .filter(each -> Objects.equals(each.detail(), letter.detail()))
        .anyMatch(each -> !each.at().isBefore(letter.at()));
  }

  private boolean wasRevokedSince(Letter letter) {
    return box.revoked().stream().anyMatch(number -> number.equals(letter.detail()))
        && (box.revokedAt() == null || !letter.at().isAfter(box.revokedAt()));
  }
}
