package dev.matricula.local.simulation;

import static java.util.Objects.requireNonNull;

import dev.matricula.local.web.School;
import dev.matricula.shared.kernel.Money;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What one run's school sells: two small cohorts on terms that the seed chooses, and some codes.
 */
final class Offers {
  static final Map<String, Map<String, ?>> PROMOS =
      new TreeMap<>(
          Map.of(
              "half", promo(50, 2),
              "tiny", promo(97, 1),
              "free", promo(100, 99),
              "gone", promo(10, 99),
              "ours",
                  Map.of(
                      "percent_off", 20,
                      "max_uses", 99,
                      "emails", List.of(School.addressOf("ann"), School.addressOf("bob")))));

  private final Actors actors;
  private final Map<String, Map<String, Object>> terms = new HashMap<>();

  Offers(Actors actors) {
    this.actors = actors;
    Actors.COHORTS.forEach(cohort -> terms.put(cohort, choose(actors.world.now())));
  }

  void put(String cohort, int capacity) {
    Object all = actors.school.terms(capacity, requireNonNull(terms.get(cohort)));
    actors.staff.put("/cohorts/" + cohort, all);
  }

  /**
   * All that the cohort asks of whoever enrolls. The answer names them, so erasure must drop it.
   */
  Map<String, Object> form(String cohort, String student) {
    Map<String, Object> form = new HashMap<>(Map.of("accept_terms", true));
    if (requireNonNull(terms.get(cohort)).containsKey("questions")) {
      form.put("answers", Map.of("badge", "Student " + student));
    }
    return form;
  }

  /** Mostly one whose parts fall due within a run's first minutes. */
  String plan() {
    return actors.pick(List.of("thirds", "thirds", "thirds", "slow"));
  }

  private Map<String, Object> choose(Instant now) {
    boolean slow = actors.chance(10);
    Money price = actors.chance(10) ? Actors.PRICE.withAmount(0) : Actors.PRICE;
    Map<String, Object> chosen = new HashMap<>();
    chosen.put("price", price);
    chosen.put("payment_window", slow ? Duration.ofHours(2) : seconds(20, 200));
    chosen.put("starts_at", now.plus(slow ? seconds(600, 3000) : seconds(60, 400)));
    chosen.put("refund_until", now.plus(seconds(0, 400)));
    chosen.put("closes_at", now.plus(actors.chance(4) ? seconds(100, 400) : seconds(3000, 1)));
    chosen.put("admission", actors.chance(15) ? "approval" : "open");
    chosen.put(
        "plans",
        List.of(
            plan("thirds", 3, seconds(10, 60), seconds(1, 30)),
            plan("slow", 2, Duration.ofDays(25), Duration.ofDays(7)),
            plan("dozen", 12, seconds(5, 20), seconds(1, 30))));
    if (actors.chance(4) && !price.isZero()) {
      chosen.put(
          "price_steps",
          List.of(step(now.plus(seconds(1, 50)), 700), step(now.plus(seconds(60, 200)), 850)));
    }
    if (actors.chance(4)) {
      chosen.put("withdrawal_period", seconds(1, 200));
    }
    if (actors.chance(2)) {
      chosen.put("terms_url", "https://school.example/terms");
      chosen.put("questions", List.of(Map.of("id", "badge", "label", "Badge", "required", true)));
    }
    return chosen;
  }

  private Duration seconds(int least, int spread) {
    return Duration.ofSeconds(least + actors.below(spread));
  }

  private static Map<String, ?> plan(String id, int parts, Duration interval, Duration grace) {
    return Map.of("id", id, "parts", parts, "interval", interval, "grace", grace);
  }

  private static Map<String, ?> step(Instant until, long cents) {
    return Map.of("until", until, "price", Actors.PRICE.withAmount(cents));
  }

  private static Map<String, ?> promo(int percentOff, int uses) {
    return Map.of("percent_off", percentOff, "max_uses", uses);
  }
}
