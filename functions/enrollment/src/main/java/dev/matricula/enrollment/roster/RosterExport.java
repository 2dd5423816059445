package dev.matricula.enrollment.roster;

import static java.util.Objects.requireNonNullElse;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.contracts.enrollment.EnrollmentStatus;
import dev.matricula.contracts.enrollment.Student;
import dev.matricula.enrollment.cohort.Brochures;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Enrollment;
import dev.matricula.enrollment.domain.Form;
import dev.matricula.enrollment.domain.Question;
import dev.matricula.enrollment.domain.Stage;
import dev.matricula.shared.http.CsvExport;
import dev.matricula.shared.http.Reply;
import dev.matricula.shared.kernel.Money;
import dev.matricula.shared.unitofwork.UnitOfWork;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A roster as a file. The columns of orders, terms and answers are there only if it has any. */
final class RosterExport {
  static final String ANSWER = "answers.";

  /** {@code paid} is as the import reads it, so that an export can be imported. */
  private static final List<String> HEADER =
      List.of(
          "email",
          "name",
          "student_id",
          "locale",
          "paid",
          "status",
          "price",
          "currency",
          "pay_by",
          "enrollment_id",
          "created_at");

  private RosterExport() {}

  static Reply of(UnitOfWork work, CohortId id, List<Enrollment> enrollments) {
    Map<String, Function<Enrollment, Object>> more = new LinkedHashMap<>();
    if (enrollments.stream().anyMatch(each -> each.attendee() != null)) {
      more.put("order_id", each -> each.attendee() == null ? "" : each.attendee().orderId());
    }
    if (enrollments.stream().anyMatch(each -> form(each).terms() != null)) {
      more.put(
          "terms_accepted_at",
          each ->
              Optional.ofNullable(form(each).terms())
                  .<Object>map(Form.Consent::acceptedAt)
                  .orElse(""));
    }
    // Answers outlive a question that was dropped, and come along with a transfer.
    Stream.concat(
            Brochures.questionsOf(work, Cohorts.get(work, id)).questions().stream()
                .map(Question::id),
            enrollments.stream().flatMap(each -> form(each).answers().keySet().stream()))
        .forEach(
            question ->
                more.putIfAbsent(
                    ANSWER + question, each -> cell(form(each).answers().get(question))));
    return CsvExport.reply(
        id + "-roster",
        Stream.concat(HEADER.stream(), more.keySet().stream()).toList(),
        enrollments.stream()
            .map(
                each ->
                    Stream.concat(
                            row(each).stream(),
                            more.values().stream().map(column -> column.apply(each)))
                        .toList())
            .toList());
  }

  private static Form form(Enrollment enrollment) {
    return requireNonNullElse(enrollment.form(), Form.EMPTY);
  }

  private static String cell(@Nullable Object answer) {
    return answer instanceof Boolean yes ? (yes ? "yes" : "no") : Objects.toString(answer, "");
  }

  private static boolean isPaidInFull(Enrollment enrollment) {
    return enrollment.sale().dunning() == null
        && (enrollment.status() == EnrollmentStatus.CONFIRMED || enrollment.price().paidOutside());
  }

  private static List<Object> row(Enrollment enrollment) {
    Optional<Student> student = Optional.ofNullable(enrollment.applicant().student());
    Money price = enrollment.price().amount();
    return List.of(
        student.map(known -> known.email().value()).orElse(""),
        student.map(Student::name).orElse(""),
        student.map(Student::id).orElse(""),
        student.map(Student::locale).orElse(""),
        isPaidInFull(enrollment) ? "yes" : "no",
        enrollment.status(),
        price.major(),
        price.currency(),
        enrollment.stage() instanceof Stage.Held held ? held.payBy() : "",
        enrollment.id(),
        enrollment.joinedAt());
  }
}
