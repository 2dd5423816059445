package dev.matricula.enrollment.promo;

import dev.matricula.enrollment.domain.PromoCode;
import dev.matricula.shared.kernel.EmailAddress;
import dev.matricula.shared.kernel.Lists;
import dev.matricula.shared.kernel.PersonKey;
import dev.matricula.shared.unitofwork.Transactions;
import java.util.Collection;
import java.util.List;

/**
 * Takes an erased person's addresses off the codes that are bound to them. A code with none left is
 * for nobody.
 */
public final class UnbindPromoCodes {
  private UnbindPromoCodes() {}

  public static void handle(Transactions transactions, Collection<PersonKey> keys) {
    for (PromoCode promo : transactions.call(PromoList::all)) {
      if (!without(promo, keys).equals(promo)) {
        transactions.run(
            work ->
                work.find(PromoCodes.KIND, PromoCodes.key(promo.code()))
                    .ifPresent(now -> work.put(PromoCodes.KIND, without(now, keys))));
      }
    }
  }

  private static PromoCode without(PromoCode promo, Collection<PersonKey> keys) {
    List<EmailAddress> emails = promo.terms().emails();
    return emails == null
        ? promo
        : new PromoCode(
            promo.code(),
            promo
                .terms()
                .withEmails(Lists.without(emails, each -> keys.contains(PersonKey.of(each)))));
  }
}
