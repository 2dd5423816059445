package dev.matricula.shared.platform;

import java.time.Duration;

/** What we ask of SQS beyond Lambda's own polling. Queues are named by ARN. */
public interface Queues {
  /** The message attribute that tells a redriven message from a fresh one. */
  String REDRIVEN = "redriven";

  /** Brings a message in flight back after the delay, instead of the queue's long time-out. */
  void retryIn(String queue, String receipt, Duration delay);

  void redrive(String queue, String body);
}
