package dev.matricula.bench.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.matricula.shared.store.Due;
import dev.matricula.shared.store.Item;
import dev.matricula.shared.store.Write;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** DynamoDB's capacity units, for consistent reads and transactional writes. */
public final class Units {
  /** Write units that one partition must take. An index's partition has the table "index". */
  public record Charge(String table, String partition, int units) {}

  /** The names of an item's attributes, and its numbers. */
  private static final int OVERHEAD_BYTES = 60;

  private Units() {}

  public static long bytes(List<Item> items) {
    return items.stream().mapToLong(Units::bytes).sum();
  }

  static int bytes(Item item) {
    String text = item.key().partition() + item.key().sort() + item.kind() + item.json();
    return OVERHEAD_BYTES + text.getBytes(UTF_8).length;
  }

  /** One for each 4 KB begun. Finding nothing costs one too. */
  static int toRead(long bytes) {
    return (int) Math.max(1, (bytes + 4095) / 4096);
  }

  /** One for each KB begun, outside a transaction. */
  static int toWrite(Optional<Item> item) {
    return item.map(present -> (bytes(present) + 1023) / 1024).orElse(1);
  }

  /** The larger of the old item and the new is charged, and each change of the due index. */
  static List<Charge> of(Write write, Optional<Item> old) {
    Optional<Item> next =
        write.action() == Write.Action.CHECK ? old : Optional.ofNullable(write.item());
    List<Charge> charges = new ArrayList<>();
    int units = 2 * Math.max(toWrite(old), toWrite(next));
    charges.add(new Charge(write.table(), write.key().partition(), units));
    if (!old.map(Item::due).equals(next.map(Item::due))) {
      for (Optional<Due> due : List.of(old.map(Item::due), next.map(Item::due))) {
        due.ifPresent(
            at -> charges.add(new Charge("index", write.table() + "#" + at.dueIndex(), 1)));
      }
    }
    return charges;
  }
}
