package dev.matricula.bench.calls;

import dev.matricula.bench.model.Meter;
import dev.matricula.bench.model.MeteredFunction;
import dev.matricula.bench.model.Student;
import dev.matricula.bench.model.Units;
import dev.matricula.bench.model.Usage;
import dev.matricula.bench.model.WorldDriver;
import dev.matricula.local.world.World;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.IntStream;

/** What a school uses of AWS in an idle month, and for each student beyond that. */
final class Consumption {
  private static final int STUDENTS = 10;
  private static final int MINUTES_A_MONTH = 30 * 24 * 60;

  /** Reconciliation watches a paid invoice for 560 days. */
  private static final int DAYS = 600;

  private Consumption() {}

  static Usage ofIdleMonth() {
    WorldDriver driver = WorldDriver.open();
    Usage month = new Usage();
    MeteredFunction.install(driver.world(), each -> month.add(each.usage(), MINUTES_A_MONTH));
    driver.run(driver.world()::sweep);
    return month;
  }

  /** The difference that some students make to a school's year, for each of them. */
  static Usage ofOneStudent() {
    Usage each = new Usage();
    each.add(ofSchool(STUDENTS), 1.0 / STUDENTS);
    each.add(ofSchool(0), -1.0 / STUDENTS);
    return each;
  }

  private static Usage ofSchool(int students) {
    WorldDriver driver = WorldDriver.open();
    World world = driver.world();
    Usage total = new Usage();
    MeteredFunction.install(world, each -> total.add(each.usage(), 1));
    driver.createCohort(STUDENTS);
    IntStream.range(0, students).forEach(i -> new Student(driver, "student-" + i).graduate());
    // The gaps between looks at the provider double, so sweeps that thin out miss none.
    Instant start = world.now();
    while (world.now().isBefore(start.plus(Duration.ofDays(DAYS)))) {
      world.sweep();
      long gapMinutes = Duration.between(start, world.now()).toMinutes() / 10 + 1;
      world.pass(Duration.ofMinutes(Math.min(gapMinutes, 12 * 60)));
    }
    for (String execution : world.machines().inputs().keySet()) {
      total.add(Meter.EXECUTIONS, 1);
      // An execution's start and end are billed as transitions too.
      total.add(Meter.TRANSITIONS, world.machines().path(execution).size() + 2);
    }
    total.add(Meter.STORED_BYTES, (double) Units.bytes(world.tables().everything()));
    return total;
  }
}
