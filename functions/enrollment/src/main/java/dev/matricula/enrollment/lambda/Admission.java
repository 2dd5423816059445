package dev.matricula.enrollment.lambda;

import dev.matricula.enrollment.actions.AdmitFromLine;
import dev.matricula.shared.events.EnrollmentFacts;
import dev.matricula.shared.events.Event;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.lambda.Delivery;
import dev.matricula.shared.lambda.QueueFunction;
import dev.matricula.shared.platform.AwsPlatform;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.value.CohortId;
import dev.matricula.shared.work.Cause;
import dev.matricula.shared.work.UnitOfWork;

/** Moves a line whenever someone joins or leaves it, or a seat appears. */
public final class Admission extends QueueFunction {
  public Admission() {
    this(new AwsPlatform());
  }

  public Admission(Platform platform) {
    super(platform);
  }

  /** One pass serves all the wake-ups of a cohort in a batch: it reads after they committed. */
  @Override
  protected CohortId subject(Delivery delivery) {
    Event event = delivery.event();
    return event.type().startsWith("cohort.")
        ? new CohortId(event.aggregateId())
        : Json.read(event.data(), EnrollmentFacts.class).cohort().cohortId();
  }

  @Override
  protected void receive(UnitOfWork unit, Delivery delivery) {
    AdmitFromLine.handle(
        unit.causedBy(new Cause(delivery.event().correlationId(), Cause.SYSTEM)),
        subject(delivery));
  }
}
