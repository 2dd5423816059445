package dev.matricula.enrollment.line;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.Gaps;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The cohort's item does not grow with its line. */
class LongLineTest extends EnrollmentFixture {
  private List<Long> ticketsInTheCohortsItem() {
    return platform.all(Cohorts.KIND).get(0).seats().left();
  }

  private Given leave(IntStream students) {
    students.forEach(n -> cancel("s" + n).expect(200));
    return settle();
  }

  @Test
  void theCohortKeepsSixteenTicketsOfThoseWhoLeftAndThenFilesThem() {
    given(cohortOf(0), crowdOf(20), leave(IntStream.rangeClosed(2, 17)));
    assertThat(ticketsInTheCohortsItem()).hasSize(16);
    assertThat(readsOf(() -> shown("s20", "position"))).isEqualTo(2);

    leave(IntStream.of(18));
    assertThat(ticketsInTheCohortsItem()).isEmpty();
    assertThat(shown("s20", "position")).isEqualTo("3");
  }

  @Test
  void placesStayExactAcrossFilesAndAsTheLineMoves() {
    given(
        cohortOf(0),
        crowdOf(540),
        leave(IntStream.rangeClosed(480, 520)),
        leave(IntStream.rangeClosed(2, 20)),
        changeCohort("capacity", 10),
        settle());

    assertThat(platform.all(Line.GAPS)).map(Gaps::stretch).containsExactly(0L, 1L);
    assertThat(Stream.of("s30", "s479", "s521", "s540").map(name -> shown(name, "position")))
        .containsExactly("1", "450", "451", "470");
  }

  @Test
  void aRushIsSpreadOverPartitions() {
    given(cohortOf(0));

    IntStream.range(0, 30).forEach(n -> enroll("s" + n));

    assertThat(
            platform.all(Line.NOTE).stream()
                .map(note -> Line.NOTE.key().apply(note).partition())
                .distinct())
        .hasSize(4);
  }
}
