package dev.matricula.local.simulation;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Something that a student, the staff, a provider or a bank does. */
public record Deed(int weight, Consumer<Cast> action) {
  /** Everything that the API offers. */
  public static final List<Deed> ALL =
      Stream.concat(SchoolDeeds.ALL.stream(), MoneyDeeds.ALL.stream()).toList();

  /** Payments, refunds, chargebacks and cancellations, while the deadlines come by themselves. */
  public static final List<Deed> MONEY =
      Stream.concat(Stream.of(SchoolDeeds.ENROLL, SchoolDeeds.CANCEL), MoneyDeeds.ALL.stream())
          .toList();
}
