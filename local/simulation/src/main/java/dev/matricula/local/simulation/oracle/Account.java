package dev.matricula.local.simulation.oracle;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.payments.InvoiceStatus;
import dev.matricula.contracts.payments.NextInstalment;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One sale's money in the model: where its invoice stands, and what is the school's. */
final class Account {
  static final String EUR = "EUR";

  /** What the ledger could tell its sale. {@code paid} is the total once that is paid, or -1. */
  record Standing(Instant since, long paid, long kept, @Nullable NextInstalment next) {}

  /** The last, and each earlier one that the sale may still be going by. */
  final List<Standing> standings =
      new ArrayList<>(List.of(new Standing(Instant.EPOCH, -1, 0, null)));

  final Instalments instalments = new Instalments();

  private final Model model;
  private final String id;
  private final Deadline deadline;
  private final Refunds refunds;
  private Instant graceFrom = Instant.EPOCH;

  /** It is open, and its first part is paid or it is on account. */
  private boolean secured;

  Statement shown;
  InvoiceStatus status = InvoiceStatus.UNMATCHED;

  /** How often it has come to be paid far enough for its seats to be confirmed. */
  int timesSecured;

  /** What is the school's once it has come. */
  long earned;

  int reopened;
  boolean uncovered;
  boolean expired;

  Account(Model model, String id) {
    this.model = model;
    this.id = id;
    this.deadline = new Deadline(model);
    this.refunds = new Refunds(model, this);
    this.shown = Statement.empty(id);
  }

  /** Less than 50 cents cannot be paid by card. */
  static long payable(long cents) {
    return cents < 50 ? 0 : cents;
  }

  static Money euros(long cents) {
    return new Money(cents, EUR);
  }

  Standing standing() {
    return standings.get(standings.size() - 1);
  }

  void everyoneHasHeard() {
    standings.subList(0, standings.size() - 1).clear();
  }

  long left() {
    return left(shown.paid());
  }

  long keptForSeat() {
    return Math.max(0, Math.min(earned, shown.cover(EUR)));
  }

  boolean isUnsettled() {
    return shown.refunds().stream()
            .anyMatch(each -> each.awaitsStaff() || each.status().equals("pending"))
        || refunds.waitsForStaff()
        || (status == InvoiceStatus.UNMATCHED
            && shown.payments().stream()
                .anyMatch(each -> shown.held(each.amount().currency()) > 0));
  }

  /**
   * Works out what the commit had to decide from what it heard and was asked, and compares. It read
   * its clock {@code at}, and committed {@code now}.
   */
  void follow(Statement after, @Nullable Call call, Instant at, Instant now) {
    Statement heard = after.undecided(shown);
    String asked = call == null ? "" : call.route;
    Money byStaff =
        call != null && asked.endsWith("/refunds")
            ? Json.read(call.body.at("amount"), Money.class)
            : euros(0);
    Set<String> currencies = new TreeSet<>(Set.of(EUR));
    after.payments().forEach(each -> currencies.add(each.amount().currency()));
    boolean wasLetIn = secured || status == InvoiceStatus.PAID;
    boolean revised = !Objects.equals(after.bill(), shown.bill());
    if (revised) {
      revise(requireNonNull(after.bill()), heard);
    }
    if (asked.endsWith("/keep")) {
      refunds.keptByStaff();
    }
    refunds.checkWithdrawals(shown, heard, currencies);
    if (asked.endsWith("/void")) {
      voided(heard, at);
    } else if (asked.contains("/instalments/")) {
      reschedule(requireNonNull(call), after);
    } else if (shown.payBy() != null
        && !revised
        && !asked.matches(".*/(refunds|settle|retry|keep)")) {
      disputed(heard, currencies);
    }
    long staffRefund = byStaff.currency().equals(EUR) ? byStaff.amount() : 0;
    if (secured && status == InvoiceStatus.OPEN) {
      long refunded = staffRefund + Math.max(0, heard.gone(EUR) - shown.gone(EUR));
      long overpaid = Math.max(0, heard.cover(EUR) + refunded - staffRefund - earned);
      earned = Math.max(0, earned - Math.max(0, refunded - overpaid));
      model.reach(Branch.REFUND_LESSENS_THE_PRICE, refunded > 0);
    }
    long leftAfterStaff = heard.cover(EUR) - staffRefund;
    if (status == InvoiceStatus.OPEN && byStaff.isZero() && payable(earned - heard.paid()) == 0) {
      model.reach(Branch.REMAINDER_FORGIVEN, earned > heard.paid());
      status = InvoiceStatus.PAID;
    }
    if (status != InvoiceStatus.OPEN) {
      earned = Math.max(0, Math.min(earned, leftAfterStaff));
    }
    if (after.status() == InvoiceStatus.CLOSED && status != InvoiceStatus.CLOSED) {
      close(after, heard, now);
    }
    model.expect(after.status(), status, id, "its invoice's status");
    followInstalments(after, at);
    timesSecured += !wasLetIn && (secured || status == InvoiceStatus.PAID) ? 1 : 0;
    deadline.follow(shown, after, isProcessing(after), asked, now);
    for (String currency : currencies) {
      long askedFor = byStaff.currency().equals(currency) ? byStaff.amount() : 0;
      refunds.check(after, heard, currency, askedFor);
    }
    shown = after;
    long paid = status == InvoiceStatus.PAID ? requireNonNull(after.bill()).total() : -1;
    standings.add(new Standing(now, paid, keptForSeat(), after.next()));
  }

  /** It has its invoice, or has heard of a surcharge, of released seats or of credit. */
  private void revise(Statement.Bill bill, Statement heard) {
    Sale sale = model.sale(id);
    boolean agreed =
        sale.prices.contains(bill.total())
            && bill.parts() <= sale.laterParts.size() + 1
            && (bill.creditUntil() == null
                || (sale instanceof Order order && order.credits.contains(bill.creditUntil())));
    model.require(agreed, id, "has an invoice that its sale never had");
    if (status != InvoiceStatus.CLOSED) {
      Statement.Bill before = shown.bill();
      long more = bill.total() - (before == null ? 0 : before.total());
      status = before == null || more > 0 ? InvoiceStatus.OPEN : status;
      earned = Math.max(0, earned + more);
      refunds.surcharged(before == null ? 0 : Math.max(0, more));
    }
    instalments.hear(sale, bill, shown.bill() == null ? bill.total() : left(heard.paid()));
  }

  private void reschedule(Call call, Statement after) {
    Instalments.Part part = instalments.part(call.instalment()).orElseThrow();
    if (call.has("due_at")) {
      instalments.move(part, call.time("due_at"), left());
    } else {
      earned -= instalments.waive(part, left());
    }
    Instant payBy = call.has("due_at") && part.number == 1 ? part.dueAt : shown.payBy();
    model.require(Objects.equals(after.payBy(), payBy), id, "has a deadline that nobody gave it");
    model.reach(call.has("due_at") ? Branch.INSTALMENT_MOVED : Branch.INSTALMENT_WAIVED, true);
  }

  /** No grace period begins before the seat is secured. An order has none, and no suspension. */
  private void followInstalments(Statement after, Instant at) {
    Statement.Bill bill = after.bill();
    Instant credit = bill == null ? null : bill.creditUntil();
    instalments.first.dueAt = requireNonNullElse(credit, requireNonNullElse(after.payBy(), at));
    boolean before = secured;
    secured = status == InvoiceStatus.OPEN && secures(after, after.paid());
    boolean keptOut = after.blocked() && !shown.blocked() && !wasSuspended(at);
    graceFrom = secured && (!before || keptOut) ? at : graceFrom;
    long left = left(after.paid());
    NextInstalment next = null;
    if (secured) {
      Instalments.Part part = instalments.unpaid(left).get(0);
      Instant graceEnds =
          Collections.max(List.of(part.dueAt, graceFrom)).plus(model.sale(id).grace);
      Money due = euros(instalments.upTo(part, left));
      next =
          new NextInstalment(
              part.number, part.dueAt, due, credit == null ? graceEnds : null, isProcessing(after));
    }
    model.expect(String.valueOf(after.next()), String.valueOf(next), id, "its next instalment");
  }

  /** Whether the seats would be safe from the deadline if so much were held. */
  private boolean secures(Statement heard, long held) {
    return requireNonNull(heard.bill()).creditUntil() != null
        || instalments.upTo(instalments.first, left(held)) == 0;
  }

  private boolean wasSuspended(Instant at) {
    NextInstalment next = shown.next();
    return next != null && at.isAfter(requireNonNullElse(next.suspendAt(), at));
  }

  private long left(long held) {
    return status == InvoiceStatus.OPEN ? Math.max(0, earned - held) : 0;
  }

  private void voided(Statement heard, Instant at) {
    model.reach(Branch.VOIDED, true);
    if (secured || status == InvoiceStatus.PAID) {
      long staffRefundsGone =
          shown.claims(
              out -> out.cause().equals("staff") && heard.payments().stream().noneMatch(out::isOf));
      long price = requireNonNull(shown.bill()).total() - instalments.waived();
      earned = Math.min(price, earned + staffRefundsGone);
      if (payable(earned - heard.cover(EUR)) > 0) {
        status = InvoiceStatus.OPEN;
        instalments.sort(left(heard.paid()));
        boolean stays = secures(heard, heard.paid());
        reopened += stays ? 0 : 1;
        graceFrom = wasSuspended(at) ? graceFrom : at;
        model.reach(Branch.LATER_PART_VOIDED, stays);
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
      refunds.setAside(currency, won);
    }
    long taken = heard.chargedBack(EUR);
    long cover = heard.cover(EUR);
    boolean takenNow = taken > shown.chargedBack(EUR);
    boolean emptied =
        cover <= 0
            && (!secured || heard.refunded(EUR) > shown.refunded(EUR))
            && heard.claims(out -> out.cause().equals("provider") && out.status().equals("failed"))
                == 0;
    boolean lost =
        (secured || status == InvoiceStatus.PAID)
            ? cover < earned
                && (takenNow
                    || emptied
                    || (taken > 0 && shown.inDoubt(EUR) > 0 && cover < shown.cover(EUR)))
            : status == InvoiceStatus.OPEN
                && (takenNow || heard.held(EUR) > shown.held(EUR))
                && !secures(heard, heard.held(EUR))
                && secures(heard, heard.held(EUR) + taken);
    if (lost) {
      status = InvoiceStatus.CLOSED;
      uncovered = true;
      earned = 0;
      refunds.setAsideAll(EUR, cover);
      model.reach(Branch.UNCOVERED, true);
      model.reach(Branch.UNCOVERED_WHILE_OWING, secured);
      model.reach(Branch.REST_LISTED, cover > 0);
    }
  }

  /** A cancellation and the deadline may race, and then either is right. */
  private void close(Statement after, Statement heard, Instant now) {
    Sale sale = model.sale(id);
    boolean cancelled = sale.status == EnrollmentStatus.CANCELLED;
    boolean due =
        status == InvoiceStatus.OPEN
            && !now.isBefore(sale.payBy)
            && !now.isBefore(requireNonNull(after.payBy()))
            && !shown.blocked()
            && !secures(heard, heard.paid())
            && !deadline.waitsForDebit(isProcessing(heard), now);
    model.require(
        cancelled || due,
        id,
        "its invoice closed although it was neither cancelled nor overdue by its own fault");
    expired = due;
    model.reach(Branch.DEBIT_TOOK_TOO_LONG, due && isProcessing(heard));
    boolean keeps = cancelled && sale.refund != null && !(due && after.keptForSeat() == 0);
    earned =
        keeps ? Math.max(0, Math.min(earned, heard.cover(EUR)) - requireNonNull(sale.refund)) : 0;
    status = InvoiceStatus.CLOSED;
    long outside = heard.sumOfPayments(each -> each.provider().equals("outside"));
    model.expect(outside, sale.paidOutside ? sale.firstPart() : 0, id, "what was paid outside");
    model.reach(Branch.PART_OF_PRICE_KEPT, earned > 0 && earned < sale.price);
    model.reach(Branch.OWED_FROM_OUTSIDE, sale.paidOutside && earned < sale.price);
  }

  private boolean isProcessing(Statement heard) {
    long coming = heard.sumOfPayments(each -> each.status().equals("on_its_way"));
    return instalments.unpaid(left(heard.paid())).stream()
        .limit(1)
        .anyMatch(next -> instalments.upTo(next, left(heard.paid() + coming)) == 0);
  }
}
