package dev.matricula.reporting;

import static dev.matricula.contracts.Facts.cohort;
import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.Facts.ledger;
import static dev.matricula.contracts.Facts.summary;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.CONFIRMED;
import static dev.matricula.contracts.operations.OutboxEvents.MEASURED;
import static dev.matricula.contracts.payments.LedgerEvents.INVOICE_UPDATED;

import dev.matricula.contracts.enrollment.CohortEvents;
import dev.matricula.contracts.operations.OutboxLag;
import dev.matricula.contracts.payments.LedgerFacts.Balance;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.queue.Delivery;
import dev.matricula.shared.testkit.Answer;
import dev.matricula.shared.testkit.ContextTest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Unless a test says otherwise, it is about the enrollment enr_1 in the cohort c, of 10 seats. */
public abstract class ReportingTest extends ContextTest {
  protected ReportingTest() {
    super(new ReportingContext());
  }

  protected final Event cohortCreated(Object... changes) {
    return heard(CohortEvents.UPDATED, 1, cohort(changes));
  }

  /** Version 2 of the enrollment. */
  protected final Event confirmed(Object... changes) {
    return heard(CONFIRMED, 2, enrollment("confirmed", changes));
  }

  protected final Event ledgerSays(long version, Object... changesToTheSummary) {
    return heard(INVOICE_UPDATED, version, ledger("open", "summary", summary(changesToTheSummary)));
  }

  protected final Event balances(long version, String status, Balance... balances) {
    return heard(INVOICE_UPDATED, version, ledger(status, "balances", List.of(balances)));
  }

  /** A message reaches the dead-letter queue of that consumer. */
  protected final boolean deadLetter(String consumer, String messageId, String body) {
    String queue = "arn:aws:sqs:::matricula-" + consumer + "-dead";
    return deliver(
        functions(ReportingContext.DeadLetterQueues.class).get(0),
        new Delivery(queue, messageId, "receipt", 1, false, body));
  }

  protected final Answer deadLetters() {
    return staff().get("/ops/dead-letters?limit=1000").expect(200);
  }

  protected final Answer report() {
    return staff().get("/cohorts/c/report").expect(200);
  }

  protected final Answer health() {
    return staff().get("/ops/health").expect(200);
  }

  /** The figures on the newest line that the alarms read. */
  protected final Map<String, Long> alarmFigures() {
    heard(MEASURED, 0, new OutboxLag(0));
    Map<String, Long> figures = new HashMap<>();
    platform.logs.stream()
        .filter(line -> line.get("message").equals("health"))
        .flatMap(line -> line.entrySet().stream())
        .filter(field -> field.getValue() instanceof Number)
        .forEach(field -> figures.put(field.getKey(), ((Number) field.getValue()).longValue()));
    return figures;
  }
}
