package dev.matricula.contracts.learning;

import dev.matricula.shared.outbox.EventFamily;
import dev.matricula.shared.outbox.EventType;

/** What learning says of a student's access. */
public final class AccessEvents {
  public static final EventFamily<AccessFacts> ALL = new EventFamily<>(AccessFacts.class);

  public static final EventType<AccessFacts> OPENED = ALL.add("access.opened");
  public static final EventType<AccessFacts> CLOSED = ALL.add("access.closed");
  public static final EventType<AccessFacts> COURSE_COMPLETED = ALL.add("course.completed");
  public static final EventType<AccessFacts> COURSE_RESTATED = ALL.add("course.restated");

  private AccessEvents() {}
}
