package dev.matricula.payments.domain;

/** How much of an invoice someone chooses to pay. For one payment, both are the same. */
public enum Portion {
  NEXT,
  ALL
}
