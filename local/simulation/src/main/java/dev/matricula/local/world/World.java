package dev.matricula.local.world;

import static java.util.Objects.requireNonNull;

import dev.matricula.local.sandbox.Sandbox;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.local.stack.Tables;
import dev.matricula.local.web.Site;
import dev.matricula.notifications.mail.Mailer;
import dev.matricula.relay.Bus;
import dev.matricula.shared.auth.Identity;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.lambda.LambdaFunction;
import dev.matricula.shared.platform.Platform;
import dev.matricula.shared.platform.Queues;
import dev.matricula.shared.platform.Secrets;
import dev.matricula.shared.platform.Web;
import dev.matricula.shared.saga.Workflows;
import dev.matricula.shared.store.Contention;
import dev.matricula.shared.store.MemoryStore;
import dev.matricula.shared.store.Store;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** A whole Matricula and its outside world in memory. The same seed gives the same history. */
public final class World {
  public static final String API = "https://api.test";
  public static final String SANDBOX = "https://sandbox.test";

  private final Scheduler scheduler = new Scheduler();
  private final MemoryStore store = new MemoryStore();
  private final Messaging messaging = new Messaging(this);
  private final Machines machines = new Machines(this);
  private final Calls calls = new Calls(this);
  private final List<Mailer.Mail> mail = new ArrayList<>();
  private final List<Map<String, Object>> logs = new ArrayList<>();
  private final Map<String, LambdaFunction> handlers = new HashMap<>();
  private final Map<String, Site> hosts = new HashMap<>();
  private final Map<String, String> secrets = new HashMap<>();
  private final Map<String, String> parameters = new HashMap<>();
  private final Random random;
  private final Sandbox sandbox;
  private FaultPolicy faultPolicy = FaultPolicy.NONE;
  private int invocations;

  public World(long seed) {
    parameters.putAll(Map.of("PublicUrl", API, "PUBLIC_URL", API, "SchoolName", "Example School"));
    parameters.putAll(Map.of("AllowedOrigins", "*", "USER_POOL", "", "WebhookEndpoints", ""));
    random = new Random(new SplittableRandom(seed).nextLong());
    sandbox =
        new Sandbox(SANDBOX, new PlainTokens(), this::now, this::newId, this::deliver, () -> mail);
    sandbox
        .providers()
        .forEach(provider -> secrets.put(provider.secretName(), Json.write(provider.account())));
    hosts.put(URI.create(API).getHost(), call -> ApiGateway.route(call, this::invoke));
    hosts.put(URI.create(SANDBOX).getHost(), sandbox);
    store.watch(messaging::stream);
  }

  /** Reaches every host of this world. Only a task of the scheduler may call it. */
  public Reply answer(Web.Call call) {
    return requireNonNull(hosts.get(call.uri().getHost()), call.uri().getHost()).answer(call);
  }

  /** Empty if the function threw or crashed. */
  public Optional<String> invoke(String function, String input) {
    Wiring.Lambda lambda = requireNonNull(Wiring.TEMPLATE.functions().get(function), function);
    try {
      return Optional.of(
          handler(function).invoke(input, "request-" + ++invocations, lambda.timeout()));
    } catch (Crash | Unavailable | Contention died) {
      note(() -> function + " dies of " + died.getMessage());
      return Optional.empty();
    }
  }

  public LambdaFunction handler(String function) {
    Wiring.Lambda lambda = requireNonNull(Wiring.TEMPLATE.functions().get(function), function);
    return handlers.computeIfAbsent(
        function, id -> SamTemplate.handler(lambda.handler(), platform(lambda)));
  }

  /** Puts something else in a function's place, such as a meter around its handler. */
  public void replace(String function, LambdaFunction handler) {
    handlers.put(function, handler);
  }

  /** Starts every function that the template runs each minute. */
  public void sweep() {
    for (Wiring.Lambda function : Wiring.TEMPLATE.functions().values()) {
      String input = function.scheduledInput();
      if (input != null) {
        within(Duration.ofSeconds(1), () -> invoke(function.id(), input));
      }
    }
  }

  public void after(Duration delay, Runnable task) {
    scheduler.after(delay, task);
  }

  /** Runs the task after a random delay of at most that long. */
  public void within(Duration most, Runnable task) {
    after(upTo(most), task);
  }

  /** Lets time pass, with no sweep. */
  public void pass(Duration time) {
    scheduler.runUntil(now().plus(time));
  }

  public boolean strikes(Fault fault) {
    return faultPolicy.strikes(fault);
  }

  /** Adds a line to the trace, if one is kept. */
  public void note(Supplier<String> line) {
    faultPolicy.note(line);
  }

  public Duration upTo(Duration most) {
    return Duration.ofNanos(1000 * random.nextLong(Math.max(1, most.toNanos() / 1000)));
  }

  public String newId() {
    return HexFormat.of().toHexDigits(random.nextLong())
        + HexFormat.of().toHexDigits(random.nextLong());
  }

  public Instant now() {
    return scheduler.now();
  }

  public Scheduler scheduler() {
    return scheduler;
  }

  public Random random() {
    return random;
  }

  public FaultPolicy faultPolicy() {
    return faultPolicy;
  }

  public void setFaultPolicy(FaultPolicy next) {
    faultPolicy = next;
  }

  public MemoryStore store() {
    return store;
  }

  public Tables tables() {
    return new Tables(
        store, Wiring.TEMPLATE.tables().stream().collect(Collectors.toMap(id -> id, id -> id)));
  }

  public Messaging messaging() {
    return messaging;
  }

  public Machines machines() {
    return machines;
  }

  public Sandbox sandbox() {
    return sandbox;
  }

  public List<Mailer.Mail> mail() {
    return mail;
  }

  public List<Map<String, Object>> logs() {
    return logs;
  }

  /** By logical id. */
  public Map<String, String> secrets() {
    return secrets;
  }

  /** The template's parameters. A function reads them when it is first invoked. */
  public Map<String, String> parameters() {
    return parameters;
  }

  /** By host name. */
  public Map<String, Site> hosts() {
    return hosts;
  }

  /** What that function runs on in this world. */
  public Platform platform(Wiring.Lambda function) {
    Map<String, String> settings = new HashMap<>();
    function
        .settings()
        .forEach((name, value) -> settings.put(name, parameters.getOrDefault(value, value)));
    Map<Class<?>, Object> ports = new HashMap<>();
    ports.put(Store.class, new FaultyStore(function.id(), store, calls));
    ports.put(Bus.class, messaging.bus(calls));
    ports.put(Queues.class, messaging.queues(calls));
    ports.put(Workflows.class, machines.workflows(calls));
    ports.put(Identity.class, new PlainTokens());
    ports.put(Secrets.class, (Secrets) id -> secrets.getOrDefault(id, "{}"));
    ports.put(Mailer.class, (Mailer) this::send);
    ports.put(Web.class, (Web) call -> callOut(function.id(), call));
    return new WorldPlatform(this, settings, ports);
  }

  private void send(Mailer.Mail sent) {
    calls.send(() -> "mail goes out: " + sent.subject(), () -> mail.add(sent));
  }

  private Web.Answer callOut(String function, Web.Call call) {
    Reply reply = calls.outside(() -> function + " calls " + Site.route(call), () -> answer(call));
    return new Web.Answer(reply.status(), reply.body());
  }

  /** A provider sends each webhook once; one that fails is as good as lost. */
  private void deliver(Web.Call hook) {
    if (!strikes(Fault.WEBHOOK_LOST)) {
      Web.Call call = Site.call(hook.method(), API + hook.uri(), hook.headers(), hook.body());
      after(messaging.delay(), () -> answer(call));
    }
  }
}
