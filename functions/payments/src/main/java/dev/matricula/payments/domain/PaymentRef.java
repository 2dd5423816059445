package dev.matricula.payments.domain;

import java.text.Normalizer;
import java.util.Locale;

/** A payment's id at its provider. */
public record PaymentRef(String provider, String id) {
  /** Not a provider that we can call: staff record these transfers and send them back by hand. */
  public static final String BANK = "bank";

  /** A price that the school was paid directly, as its roster says. */
  public static final PaymentRef OUTSIDE = new PaymentRef("outside", "outside");

  boolean isBankTransfer() {
    return provider.equals(BANK);
  }

  boolean goesBackByHand() {
    return isBankTransfer() || equals(OUTSIDE);
  }

  /** Proxies differ in how often they decode some signs, so each may be typed as an underscore. */
  boolean isMeantBy(String typed) {
    PaymentRef meant = new PaymentRef(provider, typed).canonical();
    return meant.equals(canonical())
        || meant.equals(new PaymentRef(provider, id.replaceAll("[/%?#+]", "_")).canonical());
  }

  /** People retype a transfer's reference, so its case, spaces and kind of dash do not count. */
  public PaymentRef canonical() {
    return !isBankTransfer()
        ? this
        : new PaymentRef(
            BANK,
            Normalizer.normalize(id, Normalizer.Form.NFKC)
                .replaceAll("[\\h\\v\\p{Cf}]", "")
                .replaceAll("[\\p{Pd}\\u2212]", "-")
                .toUpperCase(Locale.ROOT));
  }
}
