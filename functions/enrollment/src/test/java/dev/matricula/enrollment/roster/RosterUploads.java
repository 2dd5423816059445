package dev.matricula.enrollment.roster;

import static dev.matricula.enrollment.roster.file.Xlsx.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.enrollment.roster.file.Xlsx;
import dev.matricula.shared.testkit.Answer;
import java.net.URLEncoder;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;

/** For tests that import files into the cohort "c", which has 20 seats. */
public abstract class RosterUploads extends EnrollmentFixture {
  @BeforeEach
  void openTheCohort() {
    cohortOf(20);
  }

  protected Answer upload(String csv, String query) {
    return upload(csv.getBytes(UTF_8), "text/csv", query);
  }

  protected Answer upload(byte[] file, String type, String query) {
    return staff().with("Content-Type", type).post("/cohorts/c/roster" + query, file);
  }

  protected Answer upload(Xlsx book) {
    return upload(book.bytes(), Xlsx.TYPE, "");
  }

  static String annAndBo(String header, String ann, String bo) {
    return header + "\nAnn Lee;ann@example.com;" + ann + "\nBo Kim;bo@example.com;" + bo + "\n";
  }

  static String rows(int count, IntFunction<String> row) {
    return IntStream.range(0, count)
        .mapToObj(row)
        .collect(Collectors.joining("\n", "email,name\n", "\n"));
  }

  static String people(String prefix, int count) {
    return rows(count, n -> prefix + n + "@example.com, Student " + n);
  }

  protected static String columns(String mapping) {
    return "?columns=" + URLEncoder.encode(mapping, UTF_8);
  }

  /** That field of each enrollment in the cohort, once the line has moved. */
  protected List<String> enrolled(String field) {
    settle();
    return staff().get("/cohorts/c/enrollments?limit=1000").each("items", field);
  }

  protected void assertAnnHasPaidAndBoHasNot(Answer reply) {
    assertThat(reply.expect(200).each("items", "result")).containsExactly("enrolled", "enrolled");
    assertThat(enrolled("student.email")).containsExactly("ann@example.com", "bo@example.com");
    assertThat(enrolled("student.name")).containsExactly("Ann Lee", "Bo Kim");
    assertThat(enrolled("status")).containsExactly("confirmed", "pending_payment");
  }

  protected void assertRefused(Answer reply, int status, String code, String... said) {
    assertThat(reply.expect(status).text("code")).isEqualTo(code);
    assertThat(reply.text("detail")).contains(said);
    assertThat(enrolled("status")).isEmpty();
  }
}
