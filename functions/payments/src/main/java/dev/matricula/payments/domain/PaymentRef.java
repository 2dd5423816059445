package dev.matricula.payments.domain;

/** A payment's id at its provider. */
public record PaymentRef(String provider, String id) {
  /** Not a provider that we can call: staff record these transfers and send them back by hand. */
  public static final String BANK = "bank";

  public boolean isBankTransfer() {
    return provider.equals(BANK);
  }
}
