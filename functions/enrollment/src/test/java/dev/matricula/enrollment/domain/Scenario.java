package dev.matricula.enrollment.domain;

import static dev.matricula.enrollment.domain.Examples.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Function;

/** One step of an enrollment, as given, when, then. */
record Scenario(Enrollment before, Function<Enrollment, Decision> step) {
  record Given(Enrollment before) {
    Scenario when(Function<Enrollment, Decision> step) {
      return new Scenario(before, step);
    }
  }

  static Given given(Enrollment before) {
    return new Given(before);
  }

  /** Each change that others hear of is the enrollment's next revision. */
  Enrollment then(Decision.Change change) {
    Decision decision = step.apply(before);
    assertThat(decision.change()).isEqualTo(change);
    assertThat(decision.next().revision()).isEqualTo(before.revision() + (change == null ? 0 : 1));
    return decision.next();
  }

  Enrollment thenNobodyIsTold() {
    return then(null);
  }

  void thenNothingChanges() {
    assertThat(thenNobodyIsTold()).isEqualTo(before);
  }

  void thenRefused(String code) {
    assertThat(refusal(() -> step.apply(before))).isEqualTo(code);
  }
}
