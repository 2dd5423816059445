package dev.matricula.local.e2e;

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
  void goesAsTold(Story story) throws Throwable {
    Tours.play(story);
  }
}
