package dev.matricula.local.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.web.Response;
import dev.matricula.local.world.ApiGateway;
import java.net.URLEncoder;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;

/** For tests that import files into the cohort "c", which has 20 seats. */
abstract class RosterUploads extends InMemory {
  @BeforeEach
  void cohort() {
    school.createCohort("c", 20, Map.of());
  }

  Response upload(String csv, String query) {
    return staff.with("Content-Type", "text/csv").post("/cohorts/c/roster" + query, csv);
  }

  Response upload(byte[] file, String type, String query) {
    return staff
        .with("Content-Type", type)
        .with(ApiGateway.BASE64_BODY, "true")
        .post("/cohorts/c/roster" + query, Base64.getEncoder().encodeToString(file));
  }

  static String columns(String mapping) {
    return "?columns=" + URLEncoder.encode(mapping, UTF_8);
  }

  List<String> enrolled(String field) {
    return staff.get("/cohorts/c/enrollments?limit=1000").each("items", field);
  }

  void assertAnnHasPaidAndBoHasNot(Response reply) {
    assertThat(reply.expect(200).each("items", "result")).containsExactly("enrolled", "enrolled");
    assertThat(enrolled("student.email")).containsExactly("ann@example.com", "bo@example.com");
    assertThat(enrolled("student.name")).containsExactly("Ann Lee", "Bo Kim");
    assertThat(enrolled("status")).containsExactly("confirmed", "pending_payment");
  }

  void assertRefused(Response reply, int status, String code, String... said) {
    assertThat(reply.expect(status).text("code")).isEqualTo(code);
    assertThat(reply.text("detail")).contains(said);
    assertThat(enrolled("status")).isEmpty();
  }
}
