package dev.matricula.bench.model;

import static java.util.Objects.requireNonNull;

import dev.matricula.local.web.Response;
import dev.matricula.local.web.School;
import dev.matricula.local.world.World;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.json.Json;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** A world, and a school through which its tasks call it. */
public record Campus(World world, School school) {
  public static final String COHORT = "launch";

  private static final Duration AFTERMATH = Duration.ofSeconds(3);

  public static Campus open() {
    World world = new World(1);
    return new Campus(world, School.at(world::answer, World.API, World.SANDBOX, world::now));
  }

  /** Must come before anything is invoked. */
  public void addWebhookEndpoint() {
    world.parameters().put("WebhookEndpoints", "https://crm.test/hook certificate.*");
    world.secrets().put("WebhookSecret", Json.write(Map.of("key", "k".repeat(44))));
    world.hosts().put("crm.test", call -> Reply.empty(204));
  }

  /** Makes the calls, and gives what they set off a few seconds to happen. */
  public void play(Runnable calls) {
    world.scheduler().after(Duration.ZERO, calls);
    world.pass(AFTERMATH);
  }

  public <T> T ask(Supplier<T> call) {
    AtomicReference<T> answer = new AtomicReference<>();
    play(() -> answer.set(call.get()));
    return requireNonNull(answer.get());
  }

  public void passUntil(String what, BooleanSupplier done) {
    for (int seconds = 0; !done.getAsBoolean(); seconds++) {
      if (seconds == 600) {
        throw new IllegalStateException("After ten minutes, still waiting for " + what);
      }
      world.pass(Duration.ofSeconds(1));
    }
  }

  /** As a careful client does it, with an idempotency key. */
  public Response enroll(String student, Map<String, ?> body) {
    return school
        .student(student)
        .with("Idempotency-Key", world.newId())
        .post("/cohorts/" + COHORT + "/enrollments", body);
  }
}
