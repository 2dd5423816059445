package dev.matricula.local.world;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * Runs tasks one at a time on a virtual clock, in an order that the seed alone decides. A task that
 * is set aside in the middle keeps its thread, and waits until another thread wakes it, so exactly
 * one runs at any moment. Until a task is set aside, no thread is switched at all.
 */
public final class Scheduler {
  private static final ExecutorService THREADS =
      Executors.newCachedThreadPool(
          task -> {
            Thread thread = new Thread(task, "world");
            thread.setDaemon(true);
            return thread;
          });

  /** A task to begin, or, with a semaphore to wake it, one to go on with. */
  private record Entry(Instant at, long order, Runnable task, @Nullable Semaphore wake) {}

  private final PriorityQueue<Entry> queue =
      new PriorityQueue<>(Comparator.comparing(Entry::at).thenComparingLong(Entry::order));
  private final Semaphore finished = new Semaphore(0);
  private Instant now = Instant.parse("2030-01-01T00:00:00Z");
  private Instant limit = now;
  private long entries;
  private long steps;
  private @Nullable Throwable failure;

  public Instant now() {
    return now;
  }

  /** How many times a task has begun, or come to a call where another could take over. */
  public long steps() {
    return steps;
  }

  public void after(Duration delay, Runnable task) {
    queue.add(new Entry(now.plus(delay), entries++, task, null));
  }

  /** Runs all that is due by then. What a task throws ends the run and is thrown here. */
  public void runUntil(Instant end) {
    limit = end;
    THREADS.execute(this::dispatch);
    finished.acquireUninterruptibly();
    if (failure != null) {
      abandon();
      throw failure instanceof AssertionError broken
          ? broken
          : new AssertionError(failure.toString(), failure);
    }
    now = now.isAfter(end) ? now : end;
  }

  /** Called by the running task. Whatever is due within the pause runs first. */
  public void pause(Duration length) {
    steps++;
    Instant until = now.plus(length.isNegative() ? Duration.ZERO : length);
    if (failure != null) {
      throw new Crash();
    } else if (queue.isEmpty() || queue.element().at().isAfter(until)) {
      now = until;
      return;
    }
    Semaphore wake = new Semaphore(0);
    queue.add(new Entry(until, entries++, () -> {}, wake));
    limit = limit.isAfter(until) ? limit : until; // a run never ends with a task half done
    if (queue.element().wake() != null) {
      requireNonNull(take().wake()).release();
    } else {
      THREADS.execute(this::dispatch);
    }
    wake.acquireUninterruptibly();
    if (failure != null) {
      throw new Crash();
    }
  }

  /** Called by the running task: a call that takes a moment, and lets nobody else in. */
  public void tick() {
    steps++;
    now = now.plusNanos(1000);
  }

  private void dispatch() {
    while (failure == null && !queue.isEmpty() && !queue.element().at().isAfter(limit)) {
      Entry next = take();
      if (next.wake() != null) {
        next.wake().release();
        return;
      }
      steps++;
      try {
        next.task().run();
      } catch (Throwable thrown) {
        failure = failure == null ? thrown : failure;
      }
    }
    finished.release();
  }

  private Entry take() {
    Entry next = queue.remove();
    now = now.isAfter(next.at()) ? now : next.at();
    return next;
  }

  /** Unwinds the tasks that were set aside, one after another. */
  private void abandon() {
    while (!queue.isEmpty()) {
      Semaphore wake = queue.remove().wake();
      if (wake != null) {
        wake.release();
        finished.acquireUninterruptibly();
      }
    }
  }
}
