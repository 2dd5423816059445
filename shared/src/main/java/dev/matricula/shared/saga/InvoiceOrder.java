package dev.matricula.shared.saga;

import static java.util.Objects.requireNonNull;

import dev.matricula.shared.events.EnrollmentFacts;
import dev.matricula.shared.value.Money;
import dev.matricula.shared.value.PersonKey;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;

/** Asks for an invoice for a held seat. */
public record InvoiceOrder(
    Money total, Instant payBy, String cohortTitle, ZoneId timeZone, List<PersonKey> owners) {
  public static InvoiceOrder of(EnrollmentFacts held) {
    return new InvoiceOrder(
        held.price(),
        requireNonNull(held.payBy()),
        held.cohort().title(),
        held.cohort().timeZone(),
        held.owners());
  }
}
