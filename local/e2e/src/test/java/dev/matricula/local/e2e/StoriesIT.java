package dev.matricula.local.e2e;

import dev.matricula.local.stories.Demo;
import dev.matricula.local.stories.Story;
import java.util.List;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@ExtendWith(Recording.class)
class StoriesIT {
  static List<Story> stories() {
    return Story.ALL;
  }

  @ParameterizedTest
  @MethodSource("stories")
  void goesAsTold(Story story) {
    story.play().accept(new Demo(SharedStack.STACK, System.out::println));
  }
}
