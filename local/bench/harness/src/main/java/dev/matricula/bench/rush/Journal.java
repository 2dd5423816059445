package dev.matricula.bench.rush;

import static java.util.Objects.requireNonNull;

import dev.matricula.contracts.enrollment.EnrollmentId;
import dev.matricula.enrollment.cohort.Cohorts;
import dev.matricula.enrollment.domain.SeatChange;
import dev.matricula.local.world.World;
import dev.matricula.shared.store.Item;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A cohort's journal as it is written, and whether it keeps the order of the line. */
final class Journal {
  /** A request that was answered with an enrollment. */
  record Acceptance(Instant asked, Instant answered) {}

  /** Everyone, in the order of getting a seat or a ticket. */
  private final Set<EnrollmentId> placed = new LinkedHashSet<>();

  private final List<EnrollmentId> seated = new ArrayList<>();
  private Instant lastSeat = Instant.EPOCH;

  Journal(World world) {
    world.store().watch(writes -> writes.forEach(write -> note(write.item(), world.now())));
  }

  int placed() {
    return placed.size();
  }

  List<EnrollmentId> seated() {
    return seated;
  }

  Instant lastSeat() {
    return lastSeat;
  }

  /** Those placed behind someone who asked only after their reply, and seats given out of turn. */
  long outOfOrder(Map<EnrollmentId, Acceptance> accepted) {
    long passedOver = 0;
    Instant latestAsked = Instant.EPOCH;
    List<EnrollmentId> line = List.copyOf(placed);
    for (EnrollmentId id : line) {
      Acceptance next = requireNonNull(accepted.get(id));
      passedOver += next.answered().isBefore(latestAsked) ? 1 : 0;
      latestAsked = Collections.max(List.of(latestAsked, next.asked()));
    }
    return passedOver
        + IntStream.range(0, seated.size()).filter(i -> !seated.get(i).equals(line.get(i))).count();
  }

  private void note(@Nullable Item written, Instant now) {
    if (written == null || !written.kind().equals(Cohorts.JOURNAL.name())) {
      return;
    }
    for (SeatChange change : Cohorts.JOURNAL.read(written).changes()) {
      if (change instanceof SeatChange.Taken taken) {
        placed.add(taken.enrollmentId());
        seated.add(taken.enrollmentId());
        lastSeat = now;
      } else if (change instanceof SeatChange.Queued queued) {
        placed.add(queued.enrollmentId());
      }
    }
  }
}
