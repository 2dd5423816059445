package dev.matricula.local.simulation;

import dev.matricula.local.sandbox.StandIn;
import dev.matricula.local.simulation.oracle.Oracle;
import dev.matricula.local.simulation.oracle.Statement;
import dev.matricula.local.web.School;
import dev.matricula.payments.domain.Payment;
import java.util.List;

/** Lets the oracle look into the stand-ins' own books. */
record ProviderBooks(List<StandIn> providers) implements Oracle.Providers {
  @Override
  public long askAt(String checkoutUrl) {
    return providers.stream()
        .filter(each -> checkoutUrl.contains(each.name()))
        .flatMap(each -> each.bank().checkout(School.idOf(checkoutUrl)).stream())
        .mapToLong(checkout -> checkout.amount().amount())
        .sum();
  }

  @Override
  public boolean have(Statement.In payment) {
    return providers.stream()
        .filter(each -> each.name().equals(payment.provider()))
        .flatMap(each -> each.bank().find(payment.id()).stream())
        .anyMatch(
            charge ->
                charge.amount().equals(payment.amount())
                    && payment.chargedBack() <= charge.disputed()
                    && (charge.status() == Payment.Status.SUCCEEDED
                        || !payment.status().equals("succeeded")));
  }
}
