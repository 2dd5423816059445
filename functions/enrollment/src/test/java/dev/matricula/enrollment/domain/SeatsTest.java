package dev.matricula.enrollment.domain;

import static dev.matricula.enrollment.domain.Examples.COHORT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.contracts.Facts;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SeatsTest {
  private static final SeatChange TAKEN = new SeatChange.Taken(Facts.ID, null);
  private static final SeatChange RELEASED = new SeatChange.Released(Facts.ID);

  /** One seat, which is taken, and a line with tickets from 1 up. Then the changes. */
  private static Seats lineOf(int length, SeatChange... changes) {
    List<SeatChange> journal = new ArrayList<>(List.of(new SeatChange.Resized(1), TAKEN));
    LongStream.rangeClosed(1, length)
        .forEach(ticket -> journal.add(new SeatChange.Queued(Facts.ID, ticket)));
    return COHORT.record(journal).record(List.of(changes)).seats();
  }

  private static SeatChange leaves(long ticket) {
    return new SeatChange.LeftLine(Facts.ID, ticket);
  }

  private static SeatChange seated(long ticket) {
    return new SeatChange.Taken(Facts.ID, ticket);
  }

  @Test
  void aNewcomerMaySitOnlyIfASeatIsFreeAndNobodyWaits() {
    assertThat(lineOf(0).seatIsThere()).isFalse();
    assertThat(lineOf(1, RELEASED).seatIsThere()).isFalse();
    assertThat(lineOf(0, RELEASED).seatIsThere()).isTrue();
  }

  @Test
  void seatingTheHeadMovesEveryoneUp() {
    Seats seats = lineOf(3, RELEASED, seated(1));

    assertThat(List.of(seats.free(), seats.waiting(), seats.position(3, List.of())))
        .containsExactly(0, 2L, 2L);
  }

  @Test
  void placesCloseUpOnlyBehindThoseWhoLeave() {
    Seats seats = lineOf(5, leaves(4), leaves(2));

    assertThat(Stream.of(1, 3, 5).map(ticket -> seats.position(ticket, List.of())))
        .containsExactly(1L, 2L, 3L);
  }

  @Test
  void filedTicketsCountOnlyBetweenTheHeadAndOneself() {
    Seats seats =
        lineOf(6, leaves(1), leaves(4), leaves(6), RELEASED, seated(2)).withLeft(List.of());

    assertThat(seats.hasFiledGaps()).isTrue();
    assertThat(seats.position(5, List.of(1L, 4L, 6L))).isEqualTo(2);
  }

  @Test
  void theTicketsOfThoseWhoLeftAreForgottenOnceTheLineHasPassedThem() {
    assertThat(lineOf(5, leaves(1), leaves(4), RELEASED, seated(2)).left()).containsExactly(4L);
  }

  @Test
  void aLineThatEmptiesForgetsThemAll() {
    Seats seats = lineOf(3, leaves(2), leaves(1), leaves(3));

    assertThat(seats.left()).isEmpty();
    assertThat(seats.hasFiledGaps()).isFalse();
  }
}
