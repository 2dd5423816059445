package dev.matricula.payments.domain;

import dev.matricula.contracts.payments.LedgerSummary.Decision;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.Money;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Money that is not for the seat and yet does not go back by itself, because no rule says whose it
 * is. It stays here once staff have decided to keep it.
 *
 * @param decisions what staff have yet to look at; some are about no money that we hold
 */
public record SetAside(Map<String, Long> amounts, List<Decision> decisions) {
  static final SetAside NONE = new SetAside(Map.of(), List.of());

  long in(String currency) {
    return amounts.getOrDefault(currency, 0L);
  }

  /** Joins any money of that currency that waits already. */
  SetAside plus(Decision.Cause cause, String currency, long amount) {
    return amount <= 0 ? this : changed(cause, currency, amount);
  }

  /** What has left is taken first from what waits for a decision. */
  SetAside atMost(String currency, long most) {
    Decision.Cause cause = waiting(currency).map(Decision::cause).orElse(Decision.Cause.CHARGEBACK);
    return in(currency) <= most ? this : changed(cause, currency, most - in(currency));
  }

  SetAside asking(Decision.Cause cause, Money amount) {
    return new SetAside(
        amounts,
        Lists.upsert(decisions, about(cause, amount.currency()), new Decision(cause, amount)));
  }

  SetAside notAsking(Decision.Cause cause, String currency) {
    return new SetAside(amounts, Lists.without(decisions, about(cause, currency)));
  }

  SetAside decided() {
    return new SetAside(amounts, List.of());
  }

  private SetAside changed(Decision.Cause cause, String currency, long by) {
    Map<String, Long> next = new TreeMap<>(amounts);
    next.merge(currency, by, Long::sum);
    next.remove(currency, 0L);
    Optional<Decision> old = waiting(currency);
    long undecided = old.map(each -> each.amount().amount()).orElse(0L) + by;
    SetAside rest =
        new SetAside(next, Lists.without(decisions, each -> old.filter(each::equals).isPresent()));
    return undecided <= 0 ? rest : rest.asking(cause, Money.capped(undecided, currency));
  }

  private Optional<Decision> waiting(String currency) {
    return decisions.stream()
        .filter(
            about(Decision.Cause.CHARGEBACK, currency)
                .or(about(Decision.Cause.DISPUTE_WON, currency)))
        .findFirst();
  }

  private static Predicate<Decision> about(Decision.Cause cause, String currency) {
    return each -> each.cause() == cause && each.amount().currency().equals(currency);
  }
}
