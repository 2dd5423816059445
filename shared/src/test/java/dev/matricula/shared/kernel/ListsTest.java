package dev.matricula.shared.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ListsTest {
  private static final List<Integer> FOUR = List.of(1, 2, 3, 4);

  @Test
  void anUpsertReplacesInPlaceOrElseAppends() {
    assertThat(Lists.upsert(FOUR, each -> each == 2, 9)).containsExactly(1, 9, 3, 4);
    assertThat(Lists.upsert(FOUR, each -> each == 7, 9)).containsExactly(1, 2, 3, 4, 9);
  }

  @Test
  void anEndHasAtMostSoMany() {
    assertThat(List.of(Lists.first(FOUR, 1), Lists.last(FOUR, 1), Lists.last(FOUR, 9)))
        .containsExactly(List.of(1), List.of(4), FOUR);
  }

  @Test
  void noChunkIsEmpty() {
    assertThat(Lists.chunks(FOUR, 2)).containsExactly(List.of(1, 2), List.of(3, 4));
  }
}
