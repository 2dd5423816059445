package dev.matricula.local.simulation.oracle;

import dev.matricula.contracts.payments.InvoiceStatus;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** What must go back of one account's money, and what waits for staff instead. */
final class Refunds {
  private final Model model;
  private final Account account;
  private final Map<String, Long> aside = new HashMap<>();
  private final Map<String, Long> listed = new HashMap<>();
  private long mayWithdraw;

  Refunds(Model model, Account account) {
    this.model = model;
    this.account = account;
  }

  boolean waitsForStaff() {
    return listed.values().stream().anyMatch(amount -> amount > 0);
  }

  void keptByStaff() {
    model.reach(Branch.KEPT_BY_STAFF, waitsForStaff());
    listed.clear();
  }

  /** An excess that has not gone back is none once a surcharge needs it. */
  void surcharged(long cents) {
    mayWithdraw += cents;
  }

  /** So much of it as has not been set aside before. */
  void setAsideAll(String currency, long held) {
    setAside(currency, Math.max(0, held - aside.getOrDefault(currency, 0L)));
  }

  void check(Statement after, Statement heard, String currency, long byStaff) {
    String id = after.id();
    InvoiceStatus status = account.status;
    long forSeat = currency.equals(Account.EUR) ? account.earned : 0;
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
        Branch.LATE_PAYMENT_REFUNDED,
        surplus > 0 && account.shown.status() == InvoiceStatus.CLOSED);
    model.reach(Branch.REFUND_IN_DOUBT, heard.inDoubt(currency) > 0);
    model.reach(Branch.HELD_BELOW_ZERO, after.cover(currency) < 0);
  }

  /** An owed refund shrinks only by money that left in another way, and must if none is left. */
  void checkWithdrawals(Statement shown, Statement heard, Set<String> currencies) {
    String id = heard.id();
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

  void setAside(String currency, long amount) {
    aside.merge(currency, amount, Long::sum);
    listed.merge(currency, amount, Long::sum);
  }
}
