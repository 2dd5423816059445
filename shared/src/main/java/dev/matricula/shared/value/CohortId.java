package dev.matricula.shared.value;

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
