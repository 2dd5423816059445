package dev.matricula.learning;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.shared.store.Due;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Range;
import dev.matricula.shared.store.Store;
import dev.matricula.shared.store.Write;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A launch and a graduation each come all at once, so they must not read item by item. */
class RoundTripsTest extends LearningTest {
  private int reads;

  @BeforeEach
  void countReads() {
    Store store = platform.memory;
    platform.provide(
        Store.class,
        new Store() {
          @Override
          public List<Item> get(String table, List<Key> keys) {
            reads++;
            return store.get(table, keys);
          }

          @Override
          public List<Item> query(String table, Range range) {
            throw new AssertionError("Learning reads by key alone");
          }

          @Override
          public List<Key> due(String table, Due until, int limit) {
            throw new AssertionError("Learning reads by key alone");
          }

          @Override
          public List<Item> scan(String table, Key after, int limit) {
            throw new AssertionError("Learning reads by key alone");
          }

          @Override
          public void commit(List<Write> writes) {
            store.commit(writes);
          }

          @Override
          public void discard(String table, List<Key> keys) {
            store.discard(table, keys);
          }
        });
  }

  @Test
  void openingAccessTakesTwoReads() {
    assertThat(readsOf(this::confirmed)).isEqualTo(2);
  }

  @Test
  void completingTwentyTakesNoMoreReadsThanCompletingOne() {
    String[] all = aClassOf(21);
    assertThat(readsOf(() -> complete(Arrays.copyOf(all, 20)).expect(200)))
        .isEqualTo(readsOf(() -> complete(all[20]).expect(200)));
  }

  private int readsOf(Runnable step) {
    reads = 0;
    step.run();
    return reads;
  }
}
