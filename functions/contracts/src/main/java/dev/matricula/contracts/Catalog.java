package dev.matricula.contracts;

import dev.matricula.contracts.certification.CertificateEvents;
import dev.matricula.contracts.enrollment.CohortEvents;
import dev.matricula.contracts.enrollment.EnrollmentEvents;
import dev.matricula.contracts.enrollment.OrderEvents;
import dev.matricula.contracts.enrollment.RollCallEvents;
import dev.matricula.contracts.learning.AccessEvents;
import dev.matricula.contracts.operations.OutboxEvents;
import dev.matricula.contracts.payments.LedgerEvents;
import dev.matricula.shared.outbox.EventType;
import java.util.List;
import java.util.stream.Stream;

/** Every event of every producer. */
public final class Catalog {
  private Catalog() {}

  public static List<EventType<?>> all() {
    return Stream.of(
            CohortEvents.ALL,
            RollCallEvents.ALL,
            EnrollmentEvents.ALL,
            OrderEvents.ALL,
            LedgerEvents.ALL,
            AccessEvents.ALL,
            CertificateEvents.ALL,
            OutboxEvents.ALL)
        .<EventType<?>>flatMap(family -> family.types().stream())
        .toList();
  }
}
