package dev.matricula.shared.testkit;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.matricula.shared.json.Json;
import dev.matricula.shared.store.Key;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A document as some build stored or sent it. Each version of each kind, event and command has a
 * file of them, which never changes once it is written.
 *
 * @param key of an item
 */
public record Sample(@Nullable Key key, JsonElement doc) {
  private static final Path FOLDER = Path.of("functions/samples");
  private static final Map<Path, Set<String>> BEING_WRITTEN = new HashMap<>();

  /** {@code sort} is items, events or commands. */
  public static Path file(String sort, String name, int version) {
    return FOLDER.resolve(sort).resolve(name + ".v" + version + ".jsonl");
  }

  public static List<Sample> read(Path file) throws IOException {
    return Files.readAllLines(file).stream().map(line -> Json.read(line, Sample.class)).toList();
  }

  /**
   * Under ./matricula generate, what tests store fills the missing files: each document with a new
   * field.
   */
  void offer(String sort, String name, int version) {
    Path file = file(sort, name, version);
    if (Boolean.getBoolean("generate")
        && (BEING_WRITTEN.containsKey(file) || !Files.exists(file))
        && BEING_WRITTEN
            .computeIfAbsent(file, unused -> new HashSet<>())
            .addAll(fields("", doc).toList())) {
      try {
        Files.writeString(
            file, Json.write(this) + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private static Stream<String> fields(String path, JsonElement json) {
    if (json instanceof JsonObject object && !object.isEmpty()) {
      return object.entrySet().stream()
          .flatMap(member -> fields(path + "." + member.getKey(), member.getValue()));
    }
    return json instanceof JsonArray array
        ? array.asList().stream().flatMap(each -> fields(path, each))
        : Stream.of(path);
  }
}
