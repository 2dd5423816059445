package dev.matricula.local.world;

import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.store.Contention;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;

/** Every call that leaves a handler passes here: others may run meanwhile, and it may go wrong. */
final class Calls {
  private final World world;

  Calls(World world) {
    this.world = world;
  }

  <T> T read(Supplier<String> what, Supplier<T> call) {
    begin(what);
    if (world.strikes(Fault.THROTTLE)) {
      throw new Contention(List.of());
    }
    return call.get();
  }

  void commit(Supplier<String> what, Runnable call) {
    begin(what);
    if (world.strikes(Fault.CRASH_BEFORE_COMMIT)) {
      throw new Crash();
    } else if (world.strikes(Fault.CONFLICT) || world.strikes(Fault.THROTTLE)) {
      throw new Contention(List.of());
    }
    call.run();
    if (world.strikes(Fault.CRASH_AFTER_COMMIT)) {
      throw new Crash();
    } else if (world.strikes(Fault.COMMIT_REPLY_LOST)) {
      // The SDK gives up, or its own retry is throttled and looks like plain contention.
      throw world.random().nextBoolean()
          ? new Unavailable("the reply was lost")
          : new Contention(List.of());
    }
  }

  /** A call to any other service. */
  <T> T outside(Supplier<String> what, Supplier<T> call) {
    begin(what);
    if (world.strikes(Fault.CALL_FAILS)) {
      throw new Unavailable("the call failed");
    }
    T result = call.get();
    if (world.strikes(Fault.CRASH_AFTER_CALL)) {
      throw new Crash();
    } else if (world.strikes(Fault.CALL_REPLY_LOST)) {
      throw new Unavailable("the reply was lost");
    }
    return result;
  }

  void send(Supplier<String> what, Runnable call) {
    outside(
        what,
        () -> {
          call.run();
          return true;
        });
  }

  private void begin(Supplier<String> what) {
    if (world.faultPolicy().interrupts()) {
      Duration most =
          world.random().nextInt(8) == 0 ? Duration.ofSeconds(2) : Duration.ofMillis(40);
      world.scheduler().pause(world.upTo(most));
    } else {
      world.scheduler().tick();
    }
    world.note(what);
  }
}
