package dev.matricula.enrollment.domain;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Rules;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A cohort's long texts. They are kept apart, since every seat that is taken rewrites the cohort.
 */
public record Brochure(
    CohortId cohortId,
    @Nullable String description,
    @Nullable String schedule,
    List<Question> questions) {
  /** All of one student's answers, which are stored with their enrollment. */
  private static final int ANSWERS_LIMIT = 6000;

  public Brochure {
    Rules.text("description", description, 10_000);
    Rules.text("schedule", schedule, 200);
    if (schedule != null && schedule.lines().count() > 1) {
      throw Refusal.invalid("schedule", "must be one line");
    }
    Rules.count("questions", questions, 20);
    Rules.distinct("questions.id", questions.stream().map(Question::id).toList());
  }

  public static Brochure none(CohortId id) {
    return new Brochure(id, null, null, List.of());
  }

  /** Staff who enroll someone may not know the answers, so they need give none. */
  public Map<String, Object> answers(Map<String, Object> given, Applicant applicant) {
    for (String id : given.keySet()) {
      if (questions.stream().noneMatch(question -> question.id().equals(id))) {
        throw Refusal.invalid(Rules.cut(id, 64), "is not one of the cohort's questions");
      }
    }
    Map<String, Object> answers = new LinkedHashMap<>();
    for (Question question : questions) {
      question
          .read(given.get(question.id()))
          .ifPresent(answer -> answers.put(question.id(), answer));
      if (question.required() && !applicant.byStaff() && !answers.containsKey(question.id())) {
        throw Refusal.invalid(question.id(), "is required");
      }
    }
    if (answers.values().stream().mapToInt(answer -> answer.toString().length()).sum()
        > ANSWERS_LIMIT) {
      throw Refusal.invalid("must have " + ANSWERS_LIMIT + " characters at most in all");
    }
    return answers;
  }
}
