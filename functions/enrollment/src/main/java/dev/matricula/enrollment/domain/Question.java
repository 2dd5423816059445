package dev.matricula.enrollment.domain;

import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import dev.matricula.shared.json.Json;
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
  Optional<JsonPrimitive> read(@Nullable JsonElement given) {
    if (given == null
        || given.isJsonNull()
        || (given instanceof JsonPrimitive text
            && text.isString()
            && text.getAsString().isBlank())) {
      return Optional.empty();
    }
    if (kind == Type.YES_NO) {
      return Optional.of(
          new JsonPrimitive(Refusal.naming(id, () -> Json.read(given, Boolean.class))));
    }
    String text = Refusal.naming(id, () -> Json.read(given, String.class));
    Rules.text(id, text, ANSWER_LIMIT);
    if (kind == Type.CHOICE && !choices.contains(text)) {
      throw Refusal.invalid(id, "must be one of " + String.join(", ", choices));
    }
    return Optional.of(new JsonPrimitive(text));
  }
}
