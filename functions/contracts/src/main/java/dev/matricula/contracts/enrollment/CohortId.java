package dev.matricula.contracts.enrollment;

import dev.matricula.shared.kernel.Rules;
import dev.matricula.shared.kernel.Text;

/** Chosen by the school. */
public record CohortId(String value) implements Text {
  public CohortId {
    Rules.id(value);
  }

  @Override
  public String toString() {
    return value;
  }
}
