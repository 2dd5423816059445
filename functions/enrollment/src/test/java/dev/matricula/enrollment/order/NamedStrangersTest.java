package dev.matricula.enrollment.order;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.Facts;
import dev.matricula.shared.testkit.Answer;
import org.junit.jupiter.api.Test;

/** Anyone can name any address in an unpaid order, so that must cost its owner nothing. */
class NamedStrangersTest extends OrderFixture {
  private void nameAndRemove(int times) {
    for (int i = 0; i < times; i++) {
      given(attendee("ann").expect(201), remove("ann").expect(200));
    }
  }

  @Test
  void aBuyerCannotUseUpTheEnrollmentsThatAPersonMayHave() {
    order(10);
    nameAndRemove(20);
    given().when(() -> attendee("ann")).thenRefused("too_many_enrollments");
    enroll("ann").expect(201);
  }

  @Test
  void aRosterEnrollsSomeoneWhoWasOnlyEverNamed() {
    order(1);
    nameAndRemove(1);
    Answer imported =
        staff()
            .with("Content-Type", "text/csv")
            .post("/cohorts/c/roster", "email,name\nann@example.com,Ann\n".getBytes(UTF_8))
            .expect(200);
    assertThat(imported.text("items.0.result")).isEqualTo("enrolled");
  }

  @Test
  void aBuyerDoesNotLearnTheNameThatAStrangerGivesThemselves() {
    given(
        order(1), attendee("ann"), student("ann").put("/me", json("name", "Ann Real")).expect(200));
    assertThat(shown("bea", "attendees.0.name")).isEqualTo("ann Roe");
  }

  @Test
  void aFreeOrderHasThreeNamesForEachSeatAndNoMore() {
    given(changeCohort("price", Facts.eur(0)), order(1));
    nameAndRemove(3);
    given().when(() -> attendee("ann")).thenRefused("too_many_swaps");
  }
}
