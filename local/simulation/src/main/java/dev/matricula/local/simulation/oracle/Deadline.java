package dev.matricula.local.simulation.oracle;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** When one invoice's deadline may move by itself, and when it must wait for a debit. */
final class Deadline {
  static final Duration LONGEST_DEBIT = Duration.ofDays(21);

  private final Model model;
  private @Nullable Instant debitSince;
  private boolean hadLastChance;

  Deadline(Model model) {
    this.model = model;
  }

  boolean waitsForDebit(boolean processing, Instant now) {
    return processing
        ? debitSince == null || now.isBefore(debitSince.plus(LONGEST_DEBIT))
        : debitSince != null && !hadLastChance;
  }

  void follow(Statement shown, Statement after, boolean processing, String asked, Instant now) {
    Instant before = shown.payBy();
    Instant next = after.payBy();
    String id = after.id();
    if (before == null
        || next == null
        || next.equals(before)
        || asked.contains("/instalments/")
        || !next.isAfter(model.sale(id).latestPayBy)) {
      boolean notEarlier = before == null || (next != null && !next.isBefore(before));
      model.require(notEarlier, id, "its deadline moved earlier");
      return;
    }
    boolean debit = !shown.blocked() && !asked.endsWith("/void") && processing;
    debitSince = debit && debitSince == null ? before : debitSince;
    boolean lastChance =
        !debit && !shown.blocked() && asked.isEmpty() && debitSince != null && !hadLastChance;
    hadLastChance |= lastChance;
    model.reach(Branch.MOVED_AFTER_A_FAILED_DEBIT, lastChance);
    boolean requested = asked.endsWith("/void") || asked.startsWith("POST /pay");
    boolean justified = shown.blocked() || debit || lastChance || requested;
    model.require(justified, id, "its deadline moved for no reason");
    boolean withinADay = !next.isAfter(now.plus(Duration.ofDays(1)));
    model.require(withinADay, id, "its deadline moved by more than a day");
    model.reach(Branch.MOVED_FOR_A_DEBIT, debit);
    model.reach(Branch.MOVED_FOR_A_FAILED_CHECKOUT, shown.blocked());
  }
}
