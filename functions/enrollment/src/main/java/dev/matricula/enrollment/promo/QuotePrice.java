package dev.matricula.enrollment.promo;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.payments.Schedule;
import dev.matricula.enrollment.cohort.Brochures;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Brochure;
import dev.matricula.enrollment.domain.Cohort;
import dev.matricula.enrollment.domain.Offer;
import dev.matricula.enrollment.domain.Price;
import dev.matricula.enrollment.domain.PromoCode;
import dev.matricula.enrollment.domain.Question;
import dev.matricula.enrollment.domain.Sale;
import dev.matricula.enrollment.domain.Terms;
import dev.matricula.shared.auth.Caller;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Says what enrolling now would mean, with a promo code and a plan or without. It uses nothing up.
 */
record QuotePrice(CohortId cohortId, PromoCode.@Nullable Name code, @Nullable String plan) {
  /** What enrolling now would lead to. */
  enum Outlook {
    SEAT,
    WAITLIST,
    APPLICATION,
    NOT_OPEN,
    CLOSED,
    CANCELLED
  }

  record Instalment(int number, Instant dueAt, Money amount) {}

  /**
   * Its dates are those of a seat that is held and confirmed now.
   *
   * @param priceUntil when the early price ends
   */
  record Quote(
      Money price,
      Money listPrice,
      PromoCode.@Nullable Name promoCode,
      @Nullable Instant priceUntil,
      Outlook outlook,
      long seatsFree,
      @Nullable Instant payBy,
      Instant refundUntil,
      @Nullable Duration withdrawalPeriod,
      @Nullable String plan,
      List<Instalment> instalments,
      @Nullable Duration grace,
      String title,
      Instant startsAt,
      @Nullable Instant endsAt,
      @Nullable String schedule,
      ZoneId timeZone,
      @Nullable String termsUrl,
      List<Question> questions) {}

  Quote handle(UnitOfWork work, Optional<Caller> caller, Optional<String> guesser) {
    Instant now = work.now();
    Brochures.prefetch(work, List.of(cohortId));
    Cohort cohort = Cohorts.get(work, cohortId);
    Brochure brochure = Brochures.of(work, cohortId);
    Terms terms = cohort.terms();
    Offer offer = terms.offer();
    guesser.ifPresent(who -> Guesses.requireFew(work, who));
    Price price = offer.price(amount(work, cohort, caller), plan).scheduled(now, terms.payBy(now));
    Schedule schedule = price.schedule();
    return new Quote(
        price.amount(),
        terms.price(),
        code,
        offer.stepAt(now).map(Offer.PriceStep::until).orElse(null),
        outlook(cohort, now),
        cohort.seats().seatIsThere() && !cohort.cancelled() ? cohort.seats().free() : 0,
        price.needsInvoice() ? terms.payBy(now) : null,
        Sale.draft(cohort, price).refundUntilIfConfirmed(now),
        offer.withdrawalPeriod(),
        plan,
        schedule == null ? List.of() : numbered(schedule.parts()),
        schedule == null ? null : schedule.grace(),
        terms.title(),
        terms.startsAt(),
        offer.endsAt(),
        brochure.schedule(),
        terms.timeZone(),
        offer.termsUrl(),
        brochure.questions());
  }

  /** Staff may ask on anyone's behalf. */
  private Money amount(UnitOfWork work, Cohort cohort, Optional<Caller> caller) {
    if (code == null) {
      return cohort.price(null, work.now());
    }
    PromoCode promo = PromoCodes.get(work, code);
    if (caller.filter(Caller::isStaff).isEmpty()) {
      promo.requireOpenTo(caller.map(Caller::keys).orElse(List.of()));
    }
    Money amount = cohort.price(promo, work.now());
    promo.requireRoom(PromoCodes.shards(work, code));
    return amount;
  }

  private static Outlook outlook(Cohort cohort, Instant now) {
    Terms terms = cohort.terms();
    if (cohort.cancelled()) {
      return Outlook.CANCELLED;
    } else if (cohort.isClosed(now)) {
      return Outlook.CLOSED;
    } else if (terms.opensAt() != null && now.isBefore(terms.opensAt())) {
      return Outlook.NOT_OPEN;
    } else if (terms.offer().admission() == Offer.Admission.APPROVAL) {
      return Outlook.APPLICATION;
    }
    return cohort.seats().seatIsThere() ? Outlook.SEAT : Outlook.WAITLIST;
  }

  private static List<Instalment> numbered(List<Schedule.Part> parts) {
    return IntStream.range(0, parts.size())
        .mapToObj(i -> new Instalment(i + 1, parts.get(i).dueAt(), parts.get(i).amount()))
        .toList();
  }
}
