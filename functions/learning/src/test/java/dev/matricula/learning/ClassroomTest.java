package dev.matricula.learning;

import static dev.matricula.contracts.Facts.access;
import static dev.matricula.contracts.Facts.cohort;
import static dev.matricula.contracts.learning.AccessEvents.COURSE_COMPLETED;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.matricula.contracts.enrollment.CohortEvents;
import dev.matricula.shared.json.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassroomTest extends LearningTest {
  @ParameterizedTest
  @CsvSource({"1, https://lms.example/c", "2, https://lms.example/c", "3, https://new.example"})
  void onlyANewerRevisionOfTheCohortChangesTheLink(long revision, String link) {
    given(
        confirmed("cohort", cohort("revision", 2)),
        heard(
            CohortEvents.UPDATED,
            revision,
            cohort("revision", revision, "classroom_url", "https://new.example")));
    assertThat(student("ann").get(ACCESS).text("classroom_url")).isEqualTo(link);
  }

  @Test
  void aCompletionCarriesTheCohortsNewestTitle() {
    Outcome outcome =
        given(
                confirmed(),
                heard(CohortEvents.UPDATED, 2, cohort("revision", 2, "title", "Networks")))
            .when(() -> lms().post(COMPLETION))
            .then(COURSE_COMPLETED);
    assertThat(outcome.data(COURSE_COMPLETED)).isEqualTo(access("cohort_title", "Networks"));
  }

  @Test
  void format1KeepsOfTheCohortOnlyWhatAClassroomUses() {
    String stored =
        """
        {"cohort": {"cohort_id": "c", "revision": 3, "title": "Systems", "capacity": 5,
          "starts_at": "2030-02-01T00:00:00Z", "closes_at": "2030-02-01T00:00:00Z",
          "time_zone": "UTC", "external_id": "CS-101", "classroom_url": "https://lms.example/c",
          "cancelled": false, "payment_window": "PT48H"}}
        """;
    assertThat(Classroom.KIND.format().upgrade(1, JsonParser.parseString(stored)))
        .isEqualTo(Json.tree(Classroom.of(cohort("revision", 3, "external_id", "CS-101"))));
  }
}
