package dev.matricula.local.simulation.oracle;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One enrollment's money in the model: what is the school's, and so what must go back. */
final class Account {
  static final String EUR = "EUR";

  private final Model model;
  private final String id;
  private final Deadline deadline;
  private final Map<String, Long> aside = new HashMap<>();
  private final Map<String, Long> listed = new HashMap<>();
  private long earned;
  private long mayWithdraw;

  Statement shown;
  InvoiceStatus status = InvoiceStatus.UNMATCHED;
  int timesPaid;
  int reopened;
  boolean uncovered;
  boolean expired;

  Account(Model model, String id) {
    this.model = model;
    this.id = id;
    this.deadline = new Deadline(model);
    this.shown = Statement.empty(id);
  }

  /** Less than 50 cents cannot be paid by card. */
  static long payable(long cents) {
    return cents < 50 ? 0 : cents;
  }

  long keptForSeat() {
    return Math.max(0, Math.min(earned, shown.cover(EUR)));
  }

  boolean isUnsettled() {
    return shown.refunds().stream()
            .anyMatch(each -> each.awaitsStaff() || each.status().equals("pending"))
        || listed.values().stream().anyMatch(amount -> amount > 0)
        || (status == InvoiceStatus.UNMATCHED
            && shown.payments().stream()
                .anyMatch(each -> shown.held(each.amount().currency()) > 0));
  }

  /** Works out what the commit had to decide from what it heard and was asked, and compares. */
  void follow(Statement after, @Nullable Call call, Instant now) {
    Statement heard = after.undecided(shown);
    String asked = call == null ? "" : call.route;
    Money byStaff =
        call != null && asked.endsWith("/refunds")
            ? Json.read(call.body.at("amount"), Money.class)
            : new Money(0, EUR);
    Set<String> currencies = new TreeSet<>(Set.of(EUR));
    after.payments().forEach(each -> currencies.add(each.amount().currency()));
    if (status == InvoiceStatus.UNMATCHED && after.payBy() != null) {
      status = InvoiceStatus.OPEN;
      earned = model.seat(id).price;
    }
    if (asked.endsWith("/keep")) {
      model.reach(Branch.KEPT_BY_STAFF, listed.values().stream().anyMatch(amount -> amount > 0));
      listed.clear();
    }
    checkWithdrawals(heard, currencies);
    if (asked.endsWith("/void")) {
      voided(heard);
    } else if (shown.payBy() != null && !asked.matches(".*/(refunds|settle|retry|keep)")) {
      disputed(heard, currencies);
    }
    long leftAfterStaff =
        heard.cover(EUR) - (byStaff.currency().equals(EUR) ? byStaff.amount() : 0);
    if (status == InvoiceStatus.OPEN
        && byStaff.isZero()
        && payable(earned - heard.held(EUR)) == 0) {
      model.reach(Branch.REMAINDER_FORGIVEN, earned > heard.held(EUR));
      status = InvoiceStatus.PAID;
      timesPaid++;
    }
    if (status != InvoiceStatus.OPEN) {
      earned = Math.max(0, Math.min(earned, leftAfterStaff));
    }
    if (after.status() == InvoiceStatus.CLOSED && status != InvoiceStatus.CLOSED) {
      close(after, heard, now);
    }
    model.expect(after.status(), status, id, "its invoice's status");
    deadline.follow(shown, after, isProcessing(after), asked, now);
    for (String currency : currencies) {
      long askedFor = byStaff.currency().equals(currency) ? byStaff.amount() : 0;
      checkRefunds(after, heard, currency, askedFor);
    }
    shown = after;
  }

  private void checkRefunds(Statement after, Statement heard, String currency, long byStaff) {
    long forSeat = currency.equals(EUR) ? earned : 0;
    long room = Math.max(0, heard.cover(currency) - byStaff - forSeat);
    long gone = Math.max(0, aside.getOrDefault(currency, 0L) - room);
    aside.merge(currency, -gone, Long::sum);
    listed.put(currency, Math.max(0, listed.getOrDefault(currency, 0L) - gone));
    long held = heard.held(currency);
    long spare = held - byStaff - forSeat - aside.getOrDefault(currency, 0L);
    long surplus = status == InvoiceStatus.UNMATCHED ? 0 : Math.max(0, spare);
    model.require(
        byStaff == 0 || byStaff <= held, id, "promise 9: staff refunded more than was held");
    long refunded = held - after.held(currency);
    model.expect(refunded, byStaff + surplus, id, "promise 9: the refund in " + currency);
    long forStaff = after.listed().getOrDefault(currency, 0L);
    model.expect(
        forStaff, listed.getOrDefault(currency, 0L), id, "what is listed for staff in " + currency);
    model.reach(Branch.STAFF_REFUND, byStaff > 0);
    model.reach(Branch.EXCESS_REFUNDED, surplus > 0 && status != InvoiceStatus.CLOSED);
    model.reach(
        Branch.LATE_PAYMENT_REFUNDED, surplus > 0 && shown.status() == InvoiceStatus.CLOSED);
    model.reach(Branch.REFUND_IN_DOUBT, heard.inDoubt(currency) > 0);
    model.reach(Branch.HELD_BELOW_ZERO, after.cover(currency) < 0);
  }

  /** An owed refund shrinks only by money that left in another way, and must if none is left. */
  private void checkWithdrawals(Statement heard, Set<String> currencies) {
    for (String currency : currencies) {
      mayWithdraw += Math.max(0, heard.chargedBack(currency) - shown.chargedBack(currency));
      for (Statement.Out out : heard.refunds()) {
        if (out.awaitsStaff() && out.amount().currency().equals(currency)) {
          model.require(
              heard.cover(currency) >= 0,
              id,
              "promise 9: staff are asked to refund more than the school holds");
        }
      }
    }
    for (Statement.Out out : heard.refunds()) {
      mayWithdraw += shown.refund(out.id()).isEmpty() ? out.amount().amount() : 0;
    }
    for (Statement.In in : shown.payments()) {
      if (in.provider().equals("bank") && !heard.payments().contains(in)) {
        mayWithdraw +=
            in.amount().amount() + shown.claims(out -> out.isOf(in) && out.cause().equals("staff"));
      }
    }
    long withdrawn =
        shown.claims(each -> true) - heard.claims(each -> shown.refund(each.id()).isPresent());
    model.reach(Branch.REFUND_WITHDRAWN, withdrawn > 0);
    model.require(
        withdrawn <= mayWithdraw, id, "promise 9: a refund that was owed has been dropped");
  }

  private void voided(Statement heard) {
    model.reach(Branch.VOIDED, true);
    if (status == InvoiceStatus.PAID) {
      long staffRefundsGone =
          shown.claims(
              out -> out.cause().equals("staff") && heard.payments().stream().noneMatch(out::isOf));
      earned = Math.min(model.seat(id).price, earned + staffRefundsGone);
      if (payable(earned - heard.cover(EUR)) > 0) {
        status = InvoiceStatus.OPEN;
        reopened++;
      }
    }
  }

  /** What banks take or give back is never a reason to refund: what is left waits for staff. */
  private void disputed(Statement heard, Set<String> currencies) {
    for (String currency : currencies) {
      long won =
          shown
              .arrived(currency)
              .filter(
                  old ->
                      heard.arrived(currency).anyMatch(in -> in.is(old) && in.chargedBack() == 0))
              .mapToLong(Statement.In::chargedBack)
              .sum();
      model.reach(Branch.DISPUTE_WON, won > 0);
      setAside(currency, won);
    }
    long taken = heard.chargedBack(EUR);
    long cover = heard.cover(EUR);
    boolean takenNow = taken > shown.chargedBack(EUR);
    boolean emptied =
        cover <= 0
            && heard.claims(out -> out.cause().equals("provider") && out.status().equals("failed"))
                == 0;
    boolean lost =
        status == InvoiceStatus.PAID
            ? cover < earned && (takenNow || emptied || (taken > 0 && shown.inDoubt(EUR) > 0))
            : status == InvoiceStatus.OPEN
                && (takenNow || heard.held(EUR) > shown.held(EUR))
                && payable(earned - heard.held(EUR)) > 0
                && payable(earned - heard.held(EUR) - taken) == 0;
    if (lost) {
      status = InvoiceStatus.CLOSED;
      uncovered = true;
      earned = 0;
      setAside(EUR, Math.max(0, cover - aside.getOrDefault(EUR, 0L)));
      model.reach(Branch.UNCOVERED, true);
      model.reach(Branch.REST_LISTED, cover > 0);
    }
  }

  /** A cancellation and the deadline may race, and then either is right. */
  private void close(Statement after, Statement heard, Instant now) {
    Seat seat = model.seat(id);
    boolean cancelled = seat.status == EnrollmentStatus.CANCELLED;
    boolean due =
        status == InvoiceStatus.OPEN
            && !now.isBefore(seat.payBy)
            && !now.isBefore(requireNonNull(after.payBy()))
            && !shown.blocked()
            && !deadline.waitsForDebit(isProcessing(heard), now);
    model.require(
        cancelled || due,
        id,
        "its invoice closed although it was neither cancelled nor overdue by its own fault");
    expired = due;
    model.reach(Branch.DEBIT_TOOK_TOO_LONG, due && isProcessing(heard));
    boolean keeps = cancelled && seat.refund != null && !(due && after.keptForSeat() == 0);
    earned =
        keeps ? Math.max(0, Math.min(earned, heard.cover(EUR)) - requireNonNull(seat.refund)) : 0;
    status = InvoiceStatus.CLOSED;
    long outside = heard.sumOfPayments(each -> each.provider().equals("outside"));
    model.expect(outside, seat.paidOutside ? seat.price : 0, id, "what was paid outside");
    model.reach(Branch.PART_OF_PRICE_KEPT, earned > 0 && earned < seat.price);
    model.reach(Branch.OWED_FROM_OUTSIDE, seat.paidOutside && earned < seat.price);
  }

  private boolean isProcessing(Statement heard) {
    long coming = heard.sumOfPayments(each -> each.status().equals("on_its_way"));
    return status == InvoiceStatus.OPEN && payable(earned - heard.held(EUR) - coming) == 0;
  }

  private void setAside(String currency, long amount) {
    aside.merge(currency, amount, Long::sum);
    listed.merge(currency, amount, Long::sum);
  }
}
