package dev.matricula.shared.unitofwork;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.shared.store.Due;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Range;
import dev.matricula.shared.store.Store;
import dev.matricula.shared.store.Write;
import dev.matricula.shared.testkit.Counter;
import dev.matricula.shared.testkit.TestPlatform;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class UnitOfWorkTest {
  private final TestPlatform platform = new TestPlatform();
  private final Transactions transactions = platform.transactions();
  private final List<List<Write>> commits = new ArrayList<>();

  @BeforeEach
  void givenACounterAtOne() {
    transactions.run(work -> work.put(Counter.KIND, new Counter("a", 1)));
    platform.memory.watch(commits::add);
  }

  @Test
  void itSeesItsOwnPutsAndDeletes() {
    transactions.run(
        work -> {
          work.put(Counter.KIND, new Counter("b", 2));
          work.delete(Counter.KIND, new Counter("a", 1));
          assertThat(work.findAll(Counter.KIND, List.of(Counter.key("a"), Counter.key("b"))))
              .containsExactly(new Counter("b", 2));
        });
    assertThat(platform.all(Counter.KIND)).containsExactly(new Counter("b", 2));
  }

  @Test
  void theFirstReadOfAnItemStands() {
    transactions.dryRun(
        work -> {
          work.prefetch(List.of(Counter.key("a"), Counter.key("b")));
          List.of("a", "b").forEach(id -> transactions.run(other -> Counter.raise(other, id)));
          assertThat(List.of(Counter.read(work, "a"), Counter.read(work, "b")))
              .containsExactly(1, 0);
          return true;
        });
  }

  @Test
  void whatAQueryFoundCanBeChanged() {
    transactions.run(
        work ->
            work.query(Counter.KIND, Range.of("counters", 9))
                .forEach(each -> work.put(Counter.KIND, new Counter(each.id(), 5))));
    assertThat(platform.all(Counter.KIND)).containsExactly(new Counter("a", 5));
  }

  @Test
  void aDueIndexListsOnlyWhatIsOnIt() {
    transactions.run(work -> work.put(Counter.KIND, new Counter("b", -1)));
    List<Counter> due =
        transactions.call(work -> work.due(Counter.KIND, new Due("negative", work.now()), 9));
    assertThat(due).containsExactly(new Counter("b", -1));
  }

  @Test
  void puttingBackWhatWasReadWritesNothing() {
    transactions.run(
        work -> {
          Counter.read(work, "a");
          work.put(Counter.KIND, new Counter("a", 2));
          work.put(Counter.KIND, new Counter("a", 1));
        });
    assertThat(commits).isEmpty();
  }

  @Test
  void relyingOnAnItemWritesNothingByItself() {
    transactions.run(
        work -> {
          work.relyOn(Counter.KIND, new Counter("a", Counter.read(work, "a")));
          assertThat(Counter.read(work, "a")).isEqualTo(1);
        });
    assertThat(commits).isEmpty();
  }

  @Test
  void aDecisionIsMadeAgainIfAnItemThatItReliesOnHasChanged() {
    transactions.run(
        work -> {
          int seen = Counter.read(work, "a");
          if (work.firstAttempt()) {
            transactions.run(other -> Counter.raise(other, "a"));
          }
          work.relyOn(Counter.KIND, new Counter("a", seen));
          work.put(Counter.KIND, new Counter("copy", seen));
        });
    assertThat(platform.all(Counter.KIND))
        .containsExactly(new Counter("a", 2), new Counter("copy", 2));
  }

  @Test
  void aFullTransactionStillHasRoomForItsInboxEntry() {
    transactions.run(
        work -> {
          for (int i = 0; work.hasRoomFor(1); i++) {
            work.put(Counter.KIND, new Counter("n" + i, i));
          }
        });
    assertThat(commits.get(0)).hasSize(Store.TRANSACTION_LIMIT - 1);
  }

  @Test
  void theShardIsFixedForAnAttemptAndDiffersBetweenThem() {
    List<Integer> seeds =
        Stream.generate(
                () ->
                    transactions.call(
                        work -> {
                          int seed = work.shardSeed();
                          assertThat(work.shardSeed()).isEqualTo(seed);
                          return seed;
                        }))
            .limit(3)
            .toList();
    assertThat(seeds).doesNotHaveDuplicates();
  }

  @Test
  void manyItemsAreReadInOneRoundTripAndNoneTwice() {
    List<List<Key>> reads = new ArrayList<>();
    platform.provide(
        Store.class,
        (Store)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Store.class},
                (store, method, arguments) -> {
                  reads.add(
                      List.copyOf((List<?>) arguments[1]).stream().map(Key.class::cast).toList());
                  return method.invoke(platform.memory, arguments);
                }));
    List<Key> keys = List.of(Counter.key("a"), Counter.key("b"));
    transactions.run(
        work -> {
          work.findAll(Counter.KIND, keys);
          work.findAll(Counter.KIND, keys);
        });
    assertThat(reads).containsExactly(keys);
  }
}
