package dev.matricula.enrollment.promo;

import static dev.matricula.shared.testkit.TestPlatform.TABLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.CohortId;
import dev.matricula.enrollment.EnrollmentFixture;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.store.Key;
import dev.matricula.shared.store.Write;
import dev.matricula.shared.testkit.Answer;
import dev.matricula.shared.testkit.Visitor;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PromoListTest extends EnrollmentFixture {
  private Answer code(String name) {
    return promoCode(name, "percent_off", 10);
  }

  private Answer list(String query) {
    return staff().get("/promo-codes" + query).expect(200);
  }

  private Answer delete(Visitor visitor, String name) {
    return visitor.send("DELETE", "/promo-codes/" + name, "");
  }

  private void store(Item item) {
    platform.memory.commit(List.of(Write.put(TABLE, item)));
  }

  private void storedByRelease1(String name) {
    String json = json("code", name, "terms", json("percent_off", 5)).toString();
    store(new Item(new Key("promo#" + name, "promo"), "promo_code", 1, 1, json, null, null));
  }

  @Test
  void staffSeeEachCodeOnceWithItsUses() {
    given(
        cohortOf(5),
        code("late"),
        code("early"),
        code("Early"),
        enroll("ann", "promo_code", "early"));

    assertThat(list("").each("items", "code")).containsExactly("EARLY", "LATE");
    assertThat(list("").each("items", "uses")).containsExactly("1", "0");
  }

  @Test
  void nobodyElseListsOrDeletesCodes() {
    given(code("early"));

    student("ann").get("/promo-codes").expect(403);
    delete(student("ann"), "early").expect(403);
  }

  @Test
  void aPageHoldsAHundredCodesAtMostAndTakesTwoReads() {
    IntStream.rangeClosed(100, 200).forEach(n -> code("c" + n));

    Answer first = list("?limit=1000");

    assertThat(first.each("items", "code")).hasSize(100);
    assertThat(list("?cursor=" + first.text("next_cursor")).each("items", "code"))
        .containsExactly("C200");
    assertThat(readsOf(() -> list(""))).isEqualTo(2);
  }

  @Test
  void theCodesOfRelease1AreFoundHoweverLargeTheTableIs() {
    given(cohortOf(5), code("new"));
    IntStream.range(0, 2500)
        .forEach(n -> store(Cohorts.SPELLING.item(new Cohorts.Spelling(new CohortId("x" + n)), 1)));
    storedByRelease1("OLD");
    given(command("sweep", json()));

    assertThat(list("").each("items", "code")).containsExactly("NEW", "OLD");
  }

  @Test
  void theTableIsSearchedOnlyOnce() {
    given(command("sweep", json()));
    storedByRelease1("OLD");
    given(command("sweep", json()));

    assertThat(list("").each("items", "code")).isEmpty();
  }

  @Test
  void aCodeOfRelease1CanBeDeletedBeforeItWasEverListed() {
    storedByRelease1("OLD");

    given(delete(staff(), "old").expect(204), command("sweep", json()));

    assertThat(list("").each("items", "code")).isEmpty();
  }

  @Test
  void aDeletedCodeIsUnknownAndThoseWhoUsedItKeepTheirPrice() {
    given(
            cohortOf(5),
            code("early"),
            code("late"),
            enroll("ann", "promo_code", "early"),
            delete(staff(), "Early").expect(204))
        .when(() -> enroll("bob", "promo_code", "early"))
        .thenRefused("promo_code_unknown");

    assertThat(list("?limit=1").each("items", "code")).containsExactly("LATE");
    assertThat(shown("ann", "price.amount")).isEqualTo("18000");
    delete(staff(), "early").expect(404);
  }

  @Test
  void aCodeThatIsMadeAgainCountsTheUsesThatStillStand() {
    given(
        cohortOf(5),
        code("early"),
        enroll("ann", "promo_code", "early"),
        enroll("bob", "promo_code", "early"),
        delete(staff(), "early"),
        cancel("bob"));

    assertThat(code("early").expect(201).number("uses")).isEqualTo(1);
  }
}
