package dev.matricula.enrollment.enrollment;

import static java.util.Objects.requireNonNullElse;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.enrollment.domain.Applicant;
import dev.matricula.enrollment.domain.Billing;
import dev.matricula.enrollment.domain.PromoCode;
import dev.matricula.enrollment.student.Profiles;
import dev.matricula.shared.auth.Caller;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.kernel.Refusal;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The body of a request to enroll. */
record EnrollBody(
    @Nullable PersonBody student,
    PromoCode.@Nullable Name promoCode,
    @Nullable Money expectedPrice,
    @Nullable String plan,
    @Nullable JsonElement answers,
    @Nullable Boolean acceptTerms,
    @Nullable Billing billing) {
  EnrollBody {
    if (answers != null && !answers.isJsonObject() && !answers.isJsonNull()) {
      throw Refusal.invalid(
          "answers", "must be an object, with each answer under its question's id");
    }
  }

  SeatRequest request(CohortId cohortId, Caller caller, Profiles.Profile profile) {
    Applicant applicant =
        requireNonNullElse(student, PersonBody.CALLER).applicant("student", caller, profile);
    Map<String, Object> given = new LinkedHashMap<>();
    if (answers instanceof JsonObject object) {
      object
          .asMap()
          .forEach(
              (id, answer) ->
                  given.put(id, answer.isJsonNull() ? "" : Json.read(answer, Object.class)));
    }
    return new SeatRequest(
        cohortId,
        applicant,
        promoCode,
        false,
        false,
        new SeatRequest.Choices(
            expectedPrice, plan, given, Boolean.TRUE.equals(acceptTerms), billing));
  }
}
