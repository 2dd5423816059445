package dev.matricula.bench.model;

import static java.util.Objects.requireNonNull;

import dev.matricula.local.web.School;
import dev.matricula.local.world.World;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.json.Json;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

/** Calls a simulated world from outside its scheduler, which otherwise only its tasks may do. */
public record WorldDriver(World world, School school) {
  public static final String COHORT = "launch";
  public static final String COHORT_PATH = "/cohorts/" + COHORT;

  public static WorldDriver open() {
    World world = new World(1);
    return new WorldDriver(world, School.at(world::answer, World.API, World.SANDBOX, world::now));
  }

  /** Must come before anything is invoked. */
  public void addWebhookEndpoint() {
    world.parameters().put("WebhookEndpoints", "https://crm.test/hook certificate.*");
    world.secrets().put("WebhookSecret", Json.write(Map.of("key", "k".repeat(44))));
    world.hosts().put("crm.test", call -> Reply.empty(204));
  }

  /** Makes the calls, and gives what they set off a few seconds to happen. */
  public void run(Runnable calls) {
    world.scheduler().after(Duration.ZERO, calls);
    world.pass(Duration.ofSeconds(3));
  }

  public <T> T call(Supplier<T> call) {
    AtomicReference<T> answer = new AtomicReference<>();
    run(() -> answer.set(call.get()));
    return requireNonNull(answer.get());
  }

  public void createCohort(int seats) {
    run(() -> school.createCohort(COHORT, seats, Map.of()));
  }
}
