package dev.matricula.shared.testkit;

import dev.matricula.shared.kernel.Lists;
import java.util.List;
import java.util.stream.Stream;

/** Events come in any order, and more than once. */
public final class Arrivals {
  private Arrivals() {}

  /** Every order of the words, and then all of them again in that order. */
  public static Stream<List<String>> of(String words) {
    return orders(List.of(words.split(" ")))
        .map(order -> Stream.concat(order.stream(), order.stream()).toList());
  }

  private static Stream<List<String>> orders(List<String> words) {
    return words.isEmpty()
        ? Stream.of(List.of())
        : words.stream()
            .flatMap(
                last ->
                    orders(Lists.without(words, last::equals)).map(rest -> Lists.plus(rest, last)));
  }
}
