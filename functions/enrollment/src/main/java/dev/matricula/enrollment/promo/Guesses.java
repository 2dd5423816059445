package dev.matricula.enrollment.promo;

import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * When one caller last gave promo codes that do not exist.
 *
 * @param guesser a hash of their subject, or else of their network address
 */
public record Guesses(String guesser, List<Instant> times) {
  private static final int LIMIT = 30;
  private static final Duration WINDOW = Duration.ofMinutes(10);

  public static final Kind<Guesses> KIND =
      Kind.of("guesses", Guesses.class, each -> key(each.guesser()))
          .expiring(each -> each.times().get(each.times().size() - 1).plus(WINDOW));

  public static Key key(String guesser) {
    return new Key("guesses#" + guesser, "guesses");
  }

  /** A right code is refused too, or it would stand out. */
  public static List<Instant> requireFew(UnitOfWork work, String guesser) {
    List<Instant> recent =
        work.find(KIND, key(guesser)).stream()
            .flatMap(each -> each.times().stream())
            .filter(at -> at.plus(WINDOW).isAfter(work.now()))
            .toList();
    if (recent.size() >= LIMIT) {
      throw Refusal.tooOften(
              "too_many_guesses",
              "Too many wrong promo codes. Try again in a few minutes.",
              Duration.between(work.now(), recent.get(0).plus(WINDOW)))
          .with("field", "promo_code");
    }
    return recent;
  }

  static void count(UnitOfWork work, String guesser) {
    work.put(KIND, new Guesses(guesser, Lists.plus(requireFew(work, guesser), work.now())));
  }
}
