package dev.matricula.enrollment.domain;

import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Rules;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Something that a cohort asks whoever enrolls. */
public record Question(String id, String label, Type kind, List<String> choices, boolean required) {
  static final int ANSWER_LIMIT = 2000;

  public enum Type {
    TEXT,
    CHOICE,
    YES_NO
  }

  public Question {
    Rules.id("id", id);
    Rules.text("label", label, 500);
    if (choices.isEmpty() == (kind == Type.CHOICE)) {
      throw Refusal.invalid(
          "choices", "must be given for a question of the kind choice, and for no other");
    }
    Rules.count("choices", choices, 50);
    Rules.distinct("choices", choices);
    choices.forEach(choice -> Rules.text("choices", choice, 200));
  }

  /** A form sends a field that was left empty as blank text, which is no answer. */
  Optional<Object> read(@Nullable Object given) {
    if (given == null || (given instanceof String blank && blank.isBlank())) {
      return Optional.empty();
    }
    if (kind == Type.YES_NO) {
      if (!(given instanceof Boolean)) {
        throw Refusal.invalid(id, "must be true or false");
      }
      return Optional.of(given);
    }
    if (!(given instanceof String text)) {
      throw Refusal.invalid(id, "must be text");
    }
    Rules.text(id, text, ANSWER_LIMIT);
    if (kind == Type.CHOICE && !choices.contains(text)) {
      throw Refusal.invalid(id, "must be one of " + String.join(", ", choices));
    }
    return Optional.of(text);
  }
}
