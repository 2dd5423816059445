package dev.matricula.reporting;

import static dev.matricula.shared.http.Permission.PUBLIC;
import static dev.matricula.shared.http.Permission.STAFF;
import static dev.matricula.shared.http.Route.get;
import static dev.matricula.shared.http.Route.post;
import static dev.matricula.shared.http.Route.postStepwise;

import dev.matricula.contracts.certification.CertificateEvents;
import dev.matricula.contracts.enrollment.CohortEvents;
import dev.matricula.contracts.enrollment.EnrollmentEvents;
import dev.matricula.contracts.enrollment.OrderEvents;
import dev.matricula.contracts.learning.AccessEvents;
import dev.matricula.contracts.operations.OutboxEvents;
import dev.matricula.contracts.payments.LedgerEvents;
import dev.matricula.reporting.operations.Concern;
import dev.matricula.reporting.operations.DeadLetter;
import dev.matricula.reporting.operations.DeadLetters;
import dev.matricula.reporting.operations.Health;
import dev.matricula.reporting.operations.OpsRoutes;
import dev.matricula.reporting.projections.Capacity;
import dev.matricula.reporting.projections.EnrollmentSummary;
import dev.matricula.reporting.projections.ReportRoutes;
import dev.matricula.reporting.projections.Tally;
import dev.matricula.reporting.projections.TimelineEntry;
import dev.matricula.reporting.projections.UpdateProjections;
import dev.matricula.shared.http.HttpFunction;
import dev.matricula.shared.lambda.Context;
import dev.matricula.shared.platform.AwsPlatform;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.queue.Delivery;
import dev.matricula.shared.queue.EventFunction;
import dev.matricula.shared.queue.QueueFunction;
import dev.matricula.shared.store.Kind;
import dev.matricula.shared.unitofwork.Transactions;
import java.util.List;
import java.util.Set;

/** What staff see of the whole: figures and timelines, and what needs an operator. */
public final class ReportingContext implements Context {

  @Override
  public List<Kind<?>> kinds() {
    return List.of(
        EnrollmentSummary.KIND,
        Tally.KIND,
        Capacity.KIND,
        TimelineEntry.KIND,
        Concern.KIND,
        DeadLetter.KIND,
        DeadLetters.INDEX,
        Health.MEASURE);
  }

  /** The routes of figures, timelines and operations. */
  public static final class Api extends HttpFunction {
    public Api() {
      this(new AwsPlatform());
    }

    public Api(Platform platform) {
      super(
          platform,
          List.of(
              get("/cohorts/{id}/seats", PUBLIC, ReportRoutes::seats),
              get("/cohorts/{id}/report", STAFF, ReportRoutes::report),
              get("/enrollments/{id}/timeline", STAFF, ReportRoutes::timeline).paged(),
              get("/orders/{id}/timeline", STAFF, ReportRoutes::timeline).paged(),
              get("/ops/health", STAFF, OpsRoutes::health),
              post("/ops/rebuild", STAFF, OpsRoutes::rebuild),
              get("/ops/dead-letters", STAFF, OpsRoutes::list).paged(),
              postStepwise("/ops/dead-letters/redrive", STAFF, OpsRoutes::redriveAll),
              postStepwise("/ops/dead-letters/{id}/redrive", STAFF, OpsRoutes::redrive),
              post("/ops/dead-letters/{id}/discard", STAFF, OpsRoutes::discard)));
    }
  }

  /** Reporting hears everything. */
  public static final class Events extends EventFunction {
    public Events() {
      this(new AwsPlatform());
    }

    public Events(Platform platform) {
      super(platform);
      on(CohortEvents.ALL.types(), (work, message) -> Capacity.learn(work, message.data()));
      on(EnrollmentEvents.ALL.types(), UpdateProjections::enrollment);
      on(OrderEvents.ALL.types(), UpdateProjections::order);
      on(LedgerEvents.ALL.types(), UpdateProjections::ledger);
      on(AccessEvents.ALL.types(), UpdateProjections::access);
      on(CertificateEvents.ALL.types(), UpdateProjections::certificate);
      onEachDelivery(
          List.of(OutboxEvents.MEASURED),
          (transactions, measured) ->
              Health.measured(transactions, measured.data(), measured.event().occurredAt()));
    }
  }

  /** Empties every dead-letter queue into the table. */
  public static final class DeadLetterQueues extends QueueFunction {
    public DeadLetterQueues() {
      this(new AwsPlatform());
    }

    public DeadLetterQueues(Platform platform) {
      super(platform);
    }

    @Override
    protected void receive(Transactions transactions, Delivery delivery, Set<Object> done) {
      DeadLetters.receive(transactions, delivery);
    }
  }
}
