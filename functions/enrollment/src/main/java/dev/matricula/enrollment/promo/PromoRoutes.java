package dev.matricula.enrollment.promo;

import com.google.gson.JsonObject;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.enrollment.domain.PromoCode;
import dev.matricula.enrollment.domain.PromoTerms;
import dev.matricula.shared.auth.Caller;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Digest;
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
      @Nullable List<CohortId> cohortIds) {
    PromoTerms terms() {
      return new PromoTerms(percentOff, amountOff, maxUses, expiresAt, cohortIds);
    }
  }

  private PromoRoutes() {}

  public static Reply put(UnitOfWork work, Request request) {
    PromoCode.Name code = Refusal.naming("code", () -> new PromoCode.Name(request.path("code")));
    PromoBody body = request.body(PromoBody.class);
    PutPromoCode.Outcome outcome = PutPromoCode.handle(work, new PromoCode(code, body.terms()));
    JsonObject view = Json.replyTree(body);
    view.addProperty("code", code.value());
    view.addProperty("uses", outcome.uses());
    return Reply.json(outcome.created() ? 201 : 200, view);
  }

  public static Reply quote(UnitOfWork work, Request request) {
    Optional<PromoCode.Name> code =
        request
            .query("promo_code", String.class)
            .filter(text -> !text.isEmpty())
            .map(text -> Refusal.naming("promo_code", () -> new PromoCode.Name(text)));
    Optional<String> guesser = code.flatMap(given -> guesser(request));
    return Reply.ok(QuotePrice.handle(work, request.id(CohortId::new), code.orElse(null), guesser));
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
}
