package dev.matricula.bench.coldstart;

import static java.util.Objects.requireNonNull;

import dev.matricula.bench.Figures;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.local.web.CannotRun;
import dev.matricula.local.web.Server;
import dev.matricula.local.web.Site;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.platform.Web;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import org.awaitility.Awaitility;

/** One process of a function, and the Runtime API that it asks for work. */
final class Instance implements Site, AutoCloseable {
  static final String CREDENTIALS = "/credentials";

  private static final String DUMMY_CREDENTIALS =
      """
      {"AccessKeyId": "test", "SecretAccessKey": "test", "Token": "test", "Expiration": "%s"}""";
  private static final Pattern PEAK = Pattern.compile("VmHWM:\\s*(\\d+) kB");
  private static final Pattern FAILURE = Pattern.compile("\"statusCode\":\\s*[45]|itemIdentifier");
  private static final Duration TIMEOUT = Duration.ofMinutes(1);

  private record Result(boolean succeeded, String body, long atNanos) {}

  private final BlockingQueue<String> inputs = new LinkedBlockingQueue<>();
  private final BlockingQueue<Result> results = new LinkedBlockingQueue<>();
  private final Server server = new Server(0, this);
  private final PackagedFunction function;
  private final Process process;

  /** The start of the process, then the end of its snapshot, then the offer of each later input. */
  private final AtomicLong since = new AtomicLong();

  private boolean invoked;

  Instance(Launcher launcher, PackagedFunction function, boolean snapStart) {
    this.function = function;
    ProcessBuilder command = launcher.command(function, server.url(), snapStart);
    since.set(System.nanoTime());
    try {
      process = command.start();
    } catch (IOException e) {
      server.close();
      throw new UncheckedIOException(e);
    }
    var unused = process.onExit().thenRun(() -> results.add(new Result(false, "by exiting", 0)));
  }

  /** Returns the milliseconds until the reply. Anything but success ends the benchmark. */
  double invoke(String input) {
    if (invoked) {
      since.set(System.nanoTime());
    }
    invoked = true;
    inputs.add(input);
    Result result = take(results);
    if (!result.succeeded() || FAILURE.matcher(result.body()).find()) {
      throw failure("answered " + result.body());
    }
    return (result.atNanos() - since.get()) / 1e6;
  }

  /** A busy compiler would slow the requests that count as warm. */
  void awaitIdleCompiler() {
    AtomicLong last = new AtomicLong();
    Awaitility.await()
        .pollInSameThread()
        .pollInterval(Duration.ofMillis(100))
        .atMost(TIMEOUT)
        .until(() -> last.getAndSet(Math.round(cpuMillis())) == last.get());
  }

  double peakMegabytes() {
    if (!invoked) {
      throw new CannotRun("the benchmark has no input for " + function.name() + ".");
    }
    return PEAK.matcher(SamTemplate.file("/proc/" + process.pid() + "/status"))
        .results()
        .mapToDouble(peak -> Double.parseDouble(peak.group(1)) / 1024)
        .sum();
  }

  double cpuMillis() {
    return Figures.millis(process.info().totalCpuDuration().orElseThrow());
  }

  @Override
  public Reply answer(Web.Call call) {
    String path = call.uri().getPath();
    if (path.equals(CREDENTIALS)) {
      Instant end = Instant.now().plus(Duration.ofHours(1));
      return Reply.text(200, "application/json", DUMMY_CREDENTIALS.formatted(end));
    } else if (path.endsWith("/restore/next")) {
      since.set(System.nanoTime());
      return Reply.empty(200);
    } else if (path.endsWith("/invocation/next")) {
      return Reply.text(200, "application/json", take(inputs))
          .with("Lambda-Runtime-Aws-Request-Id", UUID.randomUUID().toString())
          .with("Lambda-Runtime-Deadline-Ms", "" + Instant.now().plusSeconds(30).toEpochMilli())
          .with(
              "Lambda-Runtime-Invoked-Function-Arn",
              "arn:aws:lambda:us-east-1:000000000000:function:" + function.name())
          .with("Lambda-Runtime-Trace-Id", "Root=1-00000000-000000000000000000000000;Sampled=0");
    }
    results.add(
        new Result(path.endsWith("/response"), requireNonNull(call.body()), System.nanoTime()));
    return Reply.empty(202);
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
    server.close();
  }

  private <T> T take(BlockingQueue<T> queue) {
    try {
      return Optional.ofNullable(queue.poll(TIMEOUT.toSeconds(), TimeUnit.SECONDS))
          .orElseThrow(() -> failure("did not answer"));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }

  private CannotRun failure(String what) {
    return new CannotRun(function.name() + " " + what + "; see " + function.log() + ".");
  }
}
