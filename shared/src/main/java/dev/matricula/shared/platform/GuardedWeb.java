package dev.matricula.shared.platform;

import dev.failsafe.Call;
import dev.failsafe.CircuitBreaker;
import dev.failsafe.CircuitBreakerOpenException;
import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import dev.matricula.shared.kernel.Unavailable;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Retries a call once, and stops calling a service that keeps failing until it has had a rest. One
 * that throttles us has not failed: it is asked again at growing gaps.
 */
public final class GuardedWeb implements Web {
  private static final int FAILURES_TO_OPEN = 6;
  private static final Duration REST = Duration.ofSeconds(10);

  private final Web web;
  private final Platform platform;
  private final Map<String, CircuitBreaker<Answer>> breakers = new ConcurrentHashMap<>();
  private final RetryPolicy<Answer> retry =
      RetryPolicy.<Answer>builder()
          .handle(Unavailable.class)
          .handleResultIf(Answer::inconclusive)
          .withMaxAttempts(2)
          .withDelay(Duration.ofMillis(200))
          .withJitter(0.5)
          .build();

  private final RetryPolicy<Answer> slowDown =
      RetryPolicy.<Answer>builder()
          .handleIf((answer, failure) -> answer != null && answer.throttled())
          .withMaxAttempts(5)
          .withBackoff(Duration.ofMillis(250), Duration.ofSeconds(2))
          .withJitter(0.5)
          .build();

  public GuardedWeb(Web web, Platform platform) {
    this.web = web;
    this.platform = platform;
  }

  @Override
  public Answer send(Call call) {
    try {
      return Failsafe.with(slowDown)
          .compose(retry)
          .compose(breakers.computeIfAbsent(call.service(), this::breaker))
          .get(() -> web.send(call));
    } catch (CircuitBreakerOpenException open) {
      throw new Unavailable(call.service() + " keeps failing and is given a rest", open);
    }
  }

  private CircuitBreaker<Answer> breaker(String service) {
    return CircuitBreaker.<Answer>builder()
        .handle(Unavailable.class)
        .handleResultIf(Answer::inconclusive)
        .withFailureThreshold(FAILURES_TO_OPEN)
        .withDelay(REST)
        .onOpen(
            opened ->
                platform.log(
                    Map.of("level", "ERROR", "message", "breaker_open", "service", service)))
        .build();
  }
}
