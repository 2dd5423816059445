package dev.matricula.enrollment.promo;

import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.enrollment.domain.Applicant;
import dev.matricula.enrollment.domain.PromoCode;
import dev.matricula.enrollment.domain.PromoCode.Name;
import dev.matricula.enrollment.domain.PromoCode.UsageShard;
import dev.matricula.enrollment.enrollment.Enrollments;
import dev.matricula.shared.json.Format;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Promo codes and their shards, each shard in a partition of its own. */
public final class PromoCodes {
  static final String UNKNOWN = "promo_code_unknown";

  public static final Kind<PromoCode> KIND =
      Kind.of("promo_code", PromoCode.class, promo -> key(promo.code()))
          .upcast(Format::addsOptionalFields);
  public static final Kind<UsageShard> SHARD =
      Kind.of("promo_purse", UsageShard.class, shard -> key(shard.code(), shard.index()));

  /** The enrollment with which a person last used a code. */
  public record Redemption(Name code, PersonKey person, EnrollmentId enrollmentId) {}

  public static final Kind<Redemption> REDEMPTION =
      Kind.of("promo_redemption", Redemption.class, each -> key(each.code(), each.person()));

  private PromoCodes() {}

  static Key key(Name code) {
    return new Key("promo#" + code.value(), "promo");
  }

  /** The code and all of its shards. */
  public static List<Key> keys(Name code) {
    return Lists.plus(
        IntStream.range(0, PromoCode.SHARDS).mapToObj(index -> key(code, index)).toList(),
        key(code));
  }

  /** A person is their subject and their mailbox. */
  public static List<Key> redemptions(Name code, Applicant applicant) {
    return people(applicant).map(person -> key(code, person)).toList();
  }

  public static void requireUnused(UnitOfWork work, Name code, Applicant applicant) {
    List<EnrollmentId> earlier =
        work.findAll(REDEMPTION, redemptions(code, applicant)).stream()
            .map(Redemption::enrollmentId)
            .toList();
    if (Enrollments.getAll(work, earlier).stream().anyMatch(each -> each.price().usesPromo())) {
      throw PromoCode.usedBefore();
    }
  }

  /** Reads its shards with it. */
  static Optional<PromoCode> find(UnitOfWork work, Name code) {
    work.prefetch(keys(code));
    return work.find(KIND, key(code));
  }

  public static PromoCode get(UnitOfWork work, Name code) {
    return find(work, code)
        .orElseThrow(
            () ->
                Refusal.unprocessable(UNKNOWN, "There is no such promo code.")
                    .with("field", "promo_code"));
  }

  static List<UsageShard> shards(UnitOfWork work, Name code) {
    return IntStream.range(0, PromoCode.SHARDS)
        .mapToObj(index -> shard(work, code, index))
        .toList();
  }

  /** The choice of shard differs between transactions and is the same within one. */
  public static PromoCode.Use take(
      UnitOfWork work, PromoCode promo, Applicant applicant, EnrollmentId id) {
    List<UsageShard> shards = shards(work, promo.code());
    List<UsageShard> open = promo.withRoom(shards);
    UsageShard chosen = open.get(work.shardSeed() % open.size());
    work.put(SHARD, chosen.plus(1));
    people(applicant)
        .forEach(person -> work.put(REDEMPTION, new Redemption(promo.code(), person, id)));
    if (promo.isOverdrawn(shards)) {
      shards.forEach(shard -> work.relyOn(SHARD, shard));
    }
    return new PromoCode.Use(promo.code(), chosen.index(), false);
  }

  public static void giveBack(UnitOfWork work, PromoCode.Use use) {
    work.put(SHARD, shard(work, use.code(), use.shard()).plus(-1));
  }

  private static UsageShard shard(UnitOfWork work, Name code, int index) {
    return work.find(SHARD, key(code, index)).orElse(new UsageShard(code, index, 0));
  }

  private static Key key(Name code, int index) {
    return new Key("promo#" + code.value() + "#" + index, "purse");
  }

  private static Key key(Name code, PersonKey person) {
    return new Key("redemption#" + person, code.value());
  }

  private static Stream<PersonKey> people(Applicant applicant) {
    return Stream.concat(
        Stream.ofNullable(applicant.student())
            .map(Student::id)
            .filter(Objects::nonNull)
            .map(PersonKey::ofSubject),
        applicant.mailbox().stream());
  }
}
