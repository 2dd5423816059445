package dev.matricula.shared.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonElement;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.kernel.Unavailable;
import dev.matricula.shared.testkit.Counter;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KindTest {
  private static final Kind<Counter> THIRD =
      Counter.KIND
          .upcast(doc -> doc.add("count", doc.remove("total")))
          .upcast(doc -> doc.addProperty("count", doc.get("count").getAsInt() * 100));

  private static Item item(String kind, int format, String json) {
    return new Item(Counter.key("a"), kind, format, 1, json, null, null);
  }

  @ParameterizedTest
  @CsvSource({"1, total, 700", "2, count, 700", "3, count, 7"})
  void anOldItemPassesThroughEachLaterUpcasterInOrder(int format, String field, int count) {
    assertThat(THIRD.read(item("counter", format, Json.write(Map.of("id", "a", field, 7)))))
        .isEqualTo(new Counter("a", count));
  }

  @Test
  void anItemIsWrittenInTheNewestFormat() {
    assertThat(THIRD.item(new Counter("a", 7), 1).format()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({"counter, 4, count", "counter, 0, count", "other, 3, count", "counter, 3, amount"})
  void whatThisBuildCannotReadIsRetriedAndNeverGuessedAt(String kind, int format, String field) {
    assertThatThrownBy(
            () -> THIRD.read(item(kind, format, Json.write(Map.of("id", "a", field, 7)))))
        .isInstanceOf(Unavailable.class);
  }

  @Test
  void upcastingLeavesTheOriginalAsItWas() {
    JsonElement old = Json.tree(new Counter("a", 7));
    THIRD.format().read(2, old);
    assertThat(old).isEqualTo(Json.tree(new Counter("a", 7)));
  }
}
