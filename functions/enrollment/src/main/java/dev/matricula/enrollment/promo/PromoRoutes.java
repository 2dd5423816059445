package dev.matricula.enrollment.promo;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.enrollment.domain.PromoCode;
import dev.matricula.enrollment.domain.PromoTerms;
import dev.matricula.shared.auth.Caller;
import dev.matricula.shared.http.Page;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.kernel.Digest;
import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.unitofwork.Transactions;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Promo codes and quotes over HTTP. */
public final class PromoRoutes {

  private record PromoBody(
      @Nullable Integer percentOff,
      @Nullable Money amountOff,
      @Nullable Integer maxUses,
      @Nullable Instant expiresAt,
      @Nullable List<CohortId> cohortIds,
      @Nullable List<EmailAddress> emails) {
    PromoTerms terms() {
      if (emails != null && (emails.isEmpty() || emails.size() > 200)) {
        throw Refusal.invalid("emails", "must list 1 to 200 addresses; leave it out for everyone");
      }
      return new PromoTerms(percentOff, amountOff, maxUses, expiresAt, cohortIds, emails);
    }
  }

  private record PromoView(
      PromoCode.Name code,
      @Nullable Integer percentOff,
      @Nullable Money amountOff,
      @Nullable Integer maxUses,
      @Nullable Instant expiresAt,
      @Nullable List<CohortId> cohortIds,
      @Nullable List<EmailAddress> emails,
      int uses) {
    static PromoView of(UnitOfWork work, PromoCode promo) {
      PromoTerms terms = promo.terms();
      return new PromoView(
          promo.code(),
          terms.percentOff(),
          terms.amountOff(),
          terms.maxUses(),
          terms.expiresAt(),
          terms.cohortIds(),
          terms.emails(),
          PromoCode.uses(PromoCodes.shards(work, promo.code())));
    }
  }

  private PromoRoutes() {}

  public static Reply put(UnitOfWork work, Request request) {
    PromoCode.Name code = Refusal.naming("code", () -> new PromoCode.Name(request.path("code")));
    PromoCode promo = new PromoCode(code, request.body(PromoBody.class).terms());
    boolean created = PutPromoCode.handle(work, promo);
    return Reply.json(created ? 201 : 200, PromoView.of(work, promo));
  }

  public static Reply list(UnitOfWork work, Request request) {
    return Reply.ok(
        Page.read(work, request, PromoList.KIND, PromoList.PAGE, page -> views(work, page)));
  }

  public static Reply delete(UnitOfWork work, Request request) {
    DeletePromoCode.handle(work, request.path("code", PromoCode.Name::new));
    return Reply.empty(204);
  }

  public static Reply quote(UnitOfWork work, Request request) {
    Optional<PromoCode.Name> code =
        request
            .query("promo_code", String.class)
            .filter(text -> !text.isEmpty())
            .map(text -> Refusal.naming("promo_code", () -> new PromoCode.Name(text)));
    Optional<String> guesser = code.flatMap(given -> guesser(request));
    String plan = request.query("plan", String.class).filter(text -> !text.isEmpty()).orElse(null);
    return Reply.ok(
        new QuotePrice(request.id(CohortId::new), code.orElse(null), plan)
            .handle(work, request.callerIfAny(), guesser));
  }

  /** A wrong code is on record before the caller learns that it is wrong. */
  public static void countWrongCode(Transactions transactions, Request request, Refusal refusal) {
    if (refusal.code().equals(PromoCodes.UNKNOWN)) {
      guesser(request).ifPresent(who -> transactions.run(work -> Guesses.count(work, who)));
    }
  }

  /** Staff need not guess. */
  public static Optional<String> guesser(Request request) {
    Optional<Caller> caller = request.callerIfAny();
    if (caller.filter(Caller::isStaff).isPresent()) {
      return Optional.empty();
    }
    String who =
        caller.isPresent() ? "sub:" + caller.get().subject() : "network:" + request.sourceNetwork();
    return Optional.of(Digest.hex(who));
  }

  private static List<PromoView> views(UnitOfWork work, List<PromoList.Entry> page) {
    work.prefetch(page.stream().flatMap(entry -> PromoCodes.keys(entry.code()).stream()).toList());
    return page.stream()
        .flatMap(entry -> PromoCodes.find(work, entry.code()).stream())
        .map(promo -> PromoView.of(work, promo))
        .toList();
  }
}
