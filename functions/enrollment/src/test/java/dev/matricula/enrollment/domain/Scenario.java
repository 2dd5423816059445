package dev.matricula.enrollment.domain;

import static dev.matricula.enrollment.domain.Examples.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.BiFunction;
import java.util.function.Function;

/** One step of an enrollment or an order, as given, when, then. */
record Scenario<T extends Booking>(T before, Function<T, Decision<T>> step) {
  record Given<T extends Booking>(T before, BiFunction<T, Decision<Sale>, Decision<T>> take) {
    Scenario<T> when(Function<T, Decision<T>> step) {
      return new Scenario<>(before, step);
    }

    Scenario<T> whenSale(Function<Sale, Decision<Sale>> step) {
      return when(it -> take.apply(it, step.apply(it.sale())));
    }
  }

  static Given<Enrollment> given(Enrollment before) {
    return new Given<>(before, Enrollment::take);
  }

  static Given<Order> given(Order before) {
    return new Given<>(before, Order::take);
  }

  /** Each change that others hear of is the next revision. */
  T then(Decision.Change change) {
    Decision<T> decision = step.apply(before);
    assertThat(decision.change()).isEqualTo(change);
    assertThat(decision.next().revision()).isEqualTo(before.revision() + (change == null ? 0 : 1));
    return decision.next();
  }

  T thenNobodyIsTold() {
    return then(null);
  }

  void thenNothingChanges() {
    assertThat(thenNobodyIsTold()).isEqualTo(before);
  }

  void thenRefused(String code) {
    assertThat(refusal(() -> step.apply(before))).isEqualTo(code);
  }
}
