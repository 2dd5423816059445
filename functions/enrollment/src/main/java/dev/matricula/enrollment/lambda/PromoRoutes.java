package dev.matricula.enrollment.lambda;

import com.google.gson.JsonObject;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.domain.PromoCode;
import dev.matricula.enrollment.domain.PromoTerms;
import dev.matricula.enrollment.store.Cohorts;
import dev.matricula.enrollment.store.PromoCodes;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.http.Request;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.value.Money;
import dev.matricula.shared.value.Refusal;
import dev.matricula.shared.work.Work;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Promo codes and quotes over HTTP. */
final class PromoRoutes {
  private record Quote(Money price, Money listPrice, PromoCode.@Nullable Name promoCode) {}

  private PromoRoutes() {}

  static Reply put(Work work, Request request) {
    PromoCode promo =
        new PromoCode(
            Refusal.naming("code", () -> new PromoCode.Name(request.path("code"))),
            request.body(PromoTerms.class));
    int uses = PromoCode.uses(PromoCodes.purses(work, promo.code()));
    boolean existed = work.find(PromoCodes.KIND, PromoCodes.key(promo.code())).isPresent();
    work.put(PromoCodes.KIND, promo);
    JsonObject view = Json.replyTree(promo.terms());
    view.addProperty("code", promo.code().value());
    view.addProperty("uses", uses);
    return Reply.json(existed ? 200 : 201, view);
  }

  static Reply quote(Work work, Request request) {
    Optional<PromoCode.Name> code =
        request
            .query("promo_code", String.class)
            .filter(text -> !text.isEmpty())
            .map(text -> Refusal.naming("promo_code", () -> new PromoCode.Name(text)));
    Cohort cohort = Cohorts.get(work, request.cohortId());
    Money price = cohort.terms().price();
    if (code.isPresent()) {
      PromoCode promo = PromoCodes.get(work, code.get());
      price = promo.discount(cohort, work.now());
      promo.requireRoom(PromoCodes.purses(work, promo.code()));
    }
    return Reply.ok(new Quote(price, cohort.terms().price(), code.orElse(null)));
  }
}
