package dev.matricula.reporting.operations;

import static dev.matricula.contracts.Facts.enrollment;
import static dev.matricula.contracts.Facts.order;
import static dev.matricula.contracts.enrollment.EnrollmentEvents.ERASED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.enrollment.OrderEvents;
import dev.matricula.reporting.ReportingTest;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.outbox.Event;
import dev.matricula.shared.testkit.TestPlatform;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DeadLettersTest extends ReportingTest {
  private static final String ID = "enr_" + "0a".repeat(16);
  private static final String NAMING_ANN =
      Json.write(
          Map.of(
              "detail-type",
              "enrollment.confirmed",
              "detail",
              enrollment("confirmed", "enrollment_id", ID)));

  @Test
  void aDeadLetterIsListedWithItsQueueAndWhatItIsAbout() {
    given(deadLetter("learning", "m1", NAMING_ANN));
    assertThat(
            Stream.of("queue", "type", "enrollment_id", "body")
                .map(field -> deadLetters().text("items.0." + field)))
        .containsExactly("learning", "enrollment.confirmed", ID, NAMING_ANN);
  }

  @Test
  void itsArrivalIsLoggedAsAnErrorWithoutItsBody() {
    given(deadLetter("learning", "m1", NAMING_ANN));
    assertThat(platform.logs)
        .singleElement()
        .asString()
        .contains("ERROR", "dead_letter", deadLetters().text("items.0.id"))
        .doesNotContain("ann@");
  }

  @Test
  void aMessageThatComesTwiceIsKeptOnceWithItsFirstTime() {
    given(deadLetter("mail", "m1", "x"), after(Duration.ofHours(1)), deadLetter("mail", "m1", "x"));
    assertThat(deadLetters().each("items", "received_at"))
        .containsExactly(TestPlatform.START.toString());
  }

  @Test
  void theListShowsTheFirst4000CharactersOfABody() {
    given(deadLetter("mail", "m1", "x".repeat(4001)));
    assertThat(deadLetters().text("items.0.body")).hasSize(4000);
  }

  @Test
  void anErasureCleansTheLettersThatNameThatStudentAndNoOthers() {
    String another = NAMING_ANN.replace(ID, "enr_" + "0b".repeat(16));
    given(
        deadLetter("mail", "m1", NAMING_ANN),
        deadLetter("learning", "m1", NAMING_ANN),
        deadLetter("mail", "m2", another),
        erased());
    assertThat(deadLetters().each("items", "body")).hasSize(3);
    assertThat(naming()).containsExactly(another);
  }

  @Test
  void aLetterThatArrivesAfterTheErasureIsCleanedAtOnce() {
    given(erased(), deadLetter("mail", "m1", NAMING_ANN));
    assertThat(deadLetters().text("items.0.body")).contains(ID).doesNotContain("ann@", "Student");
  }

  @Test
  void erasingABuyerCleansTheLettersOfTheirOrder() {
    String id = "ord_" + "0c".repeat(16);
    given(
        deadLetter("mail", "m1", Json.write(Map.of("detail", order("paid", "order_id", id)))),
        heard(OrderEvents.ERASED, 3, order("paid", "order_id", id, "buyer", null)));
    assertThat(deadLetters().text("items.0.body")).contains(id).doesNotContain("bea@", "Student");
  }

  @Test
  void anAttendeesLetterIsAboutTheAttendeeAndNotTheOrder() {
    Object attendee =
        enrollment("confirmed", "enrollment_id", ID, "order_id", "ord_" + "0c".repeat(16));
    given(deadLetter("mail", "m1", Json.write(attendee)), erased());
    assertThat(naming()).isEmpty();
  }

  @Test
  void otherEventsCleanNothing() {
    given(deadLetter("mail", "m1", NAMING_ANN), confirmed("enrollment_id", ID));
    assertThat(naming()).hasSize(1);
  }

  @Test
  void noMoreLettersNameAStudentThanOneErasureCanClean() {
    given(lettersNamingAnn(120));
    assertThat(naming()).hasSize(85);
    given(erased());
    assertThat(naming()).isEmpty();
  }

  @Test
  void lettersThatHaveBeenRedrivenOrNameNobodyLeaveRoomForOthers() {
    given(lettersNamingAnn(85), staff().post("/ops/dead-letters/redrive"));
    IntStream.range(0, 85).forEach(n -> deadLetter("payments", "m" + n, ID));
    given(deadLetter("learning", "m1", NAMING_ANN));
    assertThat(naming()).hasSize(1);
  }

  private List<Boolean> lettersNamingAnn(int count) {
    return IntStream.range(0, count)
        .mapToObj(n -> deadLetter("mail", "m" + n, NAMING_ANN))
        .toList();
  }

  private Event erased() {
    return heard(ERASED, 3, enrollment("confirmed", "enrollment_id", ID, "student", null));
  }

  private Stream<String> naming() {
    return deadLetters().each("items", "body").stream().filter(body -> body.contains("ann@"));
  }
}
