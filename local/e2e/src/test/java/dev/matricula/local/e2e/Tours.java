package dev.matricula.local.e2e;

import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.platform.commons.support.ReflectionSupport.invokeMethod;

import dev.matricula.local.stories.Demo;
import dev.matricula.local.stories.Story;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * The tests and stories that between them cause every event and use every permission. Each is
 * played once, when JUnit comes to it or when another test needs it, and gives both the same
 * result.
 */
final class Tours implements InvocationInterceptor {
  private static final List<Class<?>> CLASSES =
      List.of(SeatsTourIT.class, MoneyTourIT.class, SellingTourIT.class, TermIT.class);
  private static final Map<Object, Optional<Throwable>> PLAYED = new HashMap<>();

  static void playAll() throws Throwable {
    for (Class<?> type : CLASSES) {
      for (Method tour : type.getDeclaredMethods()) {
        if (tour.isAnnotationPresent(Test.class)) {
          play(tour);
        }
      }
    }
    for (Story story : Story.ALL) {
      play(story);
    }
    SharedStack.STACK.awaitQuiet();
  }

  @Override
  public void interceptTestMethod(
      Invocation<Void> invocation,
      ReflectiveInvocationContext<Method> test,
      ExtensionContext unused)
      throws Throwable {
    invocation.skip();
    play(test.getExecutable());
  }

  static void play(Story story) throws Throwable {
    Demo demo = new Demo(SharedStack.STACK, SharedStack.LMS, System.out::println);
    once(story, () -> story.play().accept(demo));
  }

  private static void play(Method tour) throws Throwable {
    once(tour, () -> invokeMethod(tour, ReflectionSupport.newInstance(tour.getDeclaringClass())));
  }

  private static void once(Object tour, Runnable playing) throws Throwable {
    Optional<Throwable> failure =
        PLAYED.computeIfAbsent(tour, unused -> Optional.ofNullable(catchThrowable(playing::run)));
    if (failure.isPresent()) {
      throw failure.get();
    }
  }
}
