package dev.matricula.reporting;

import dev.matricula.shared.lambda.Delivery;
import dev.matricula.shared.lambda.QueueFunction;
import dev.matricula.shared.platform.AwsPlatform;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.value.Digest;
import dev.matricula.shared.work.UnitOfWork;
import java.util.Map;

/** Empties every dead-letter queue into the table. */
public final class DeadLetterQueues extends QueueFunction {
  /** A dead-letter queue is named as its queue, with this ending. */
  public static final String SUFFIX = "-dead";

  public DeadLetterQueues() {
    this(new AwsPlatform());
  }

  public DeadLetterQueues(Platform platform) {
    super(platform);
  }

  @Override
  protected void receive(UnitOfWork unit, Delivery delivery) {
    String queue = delivery.queue().substring(0, delivery.queue().length() - SUFFIX.length());
    DeadLetter letter =
        DeadLetter.of(
            Digest.hex(queue + delivery.messageId()), queue, platform.now(), delivery.body());
    unit.run(work -> DeadLetters.keep(work, letter));
    unit.log("ERROR", "dead_letter", Map.of("id", letter.id(), "queue", queue));
  }
}
