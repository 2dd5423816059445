package dev.matricula.shared.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.matricula.shared.kernel.Unavailable;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GuardedWebTest {
  private final ByteArrayOutputStream log = new ByteArrayOutputStream();
  private final Platform platform =
      new AwsPlatform(Map.of(), null, new PrintStream(log, true, UTF_8));
  private final AtomicInteger calls = new AtomicInteger();

  private Web answering(IntFunction<Integer> status) {
    return new GuardedWeb(
        call -> new Web.Answer(status.apply(calls.incrementAndGet()), ""), platform);
  }

  private static Web.Call to(String service) {
    return new Web.Call(service, "GET", URI.create("http://127.0.0.1/"), Map.of(), null);
  }

  @Test
  void anInconclusiveAnswerIsRetriedAndARefusalIsNot() {
    assertThat(answering(n -> n == 1 ? 503 : 422).send(to("a")).status()).isEqualTo(422);
    assertThat(calls).hasValue(2);
  }

  @Test
  void aServiceThatKeepsFailingIsLeftAloneWhileOthersAreStillCalled() {
    Web web = answering(n -> n <= 6 ? 500 : 200);
    IntStream.range(0, 3).forEach(n -> assertThat(web.send(to("a")).status()).isEqualTo(500));
    assertThatThrownBy(() -> web.send(to("a"))).isInstanceOf(Unavailable.class);
    assertThat(calls).hasValue(6);
    assertThat(log.toString(UTF_8)).contains("breaker_open");
    assertThat(web.send(to("b")).status()).isEqualTo(200);
  }

  @Test
  void aServiceThatThrottlesIsAskedAgainAndDoesNotCountAsDown() {
    Web web = answering(n -> n % 4 == 0 ? 200 : 429);
    IntStream.range(0, 2).forEach(n -> assertThat(web.send(to("a")).status()).isEqualTo(200));
    assertThat(log.toString(UTF_8)).isEmpty();
  }
}
