package dev.matricula.local.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.shared.json.Format;
import dev.matricula.shared.json.StoredAs;
import dev.matricula.shared.kernel.Text;
import dev.matricula.shared.store.Kind;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * The fields of a version never change. If one were added, old code would take the item for its own
 * during a deployment, and write it back without that field.
 */
class FieldsGeneratedTest {
  private static final Path FILE = Path.of("functions/samples/fields.txt");

  @Test
  void aKindOrCommandWhoseFieldsHaveChangedHasANewVersion() throws IOException {
    Map<String, String> known = new TreeMap<>();
    Files.readAllLines(FILE).stream()
        .map(line -> line.split(" ", 2))
        .forEach(pair -> known.put(pair[0], pair[1]));
    List<Format<?>> formats =
        Stream.concat(
                StoredFormatsTest.kinds().<Format<?>>map(Kind::format),
                StoredFormatsTest.commands())
            .toList();
    if (Boolean.getBoolean("generate")) {
      formats.forEach(format -> known.putIfAbsent(id(format), fields(format.type())));
      Files.write(
          FILE,
          known.entrySet().stream().map(each -> each.getKey() + " " + each.getValue()).toList());
    }
    assertThat(formats).isNotEmpty();
    for (Format<?> format : formats) {
      assertThat(known.get(id(format)))
          .as("%s is new: run ./matricula generate", id(format))
          .isNotNull();
      assertThat(fields(format.type()))
          .as(
              "%s has other fields than in %s: add an upcaster, as in docs/adding.md",
              id(format), FILE)
          .isEqualTo(known.get(id(format)));
    }
  }

  private static String id(Format<?> format) {
    return format.name() + ".v" + format.version();
  }

  private static String fields(Type type) {
    if (type instanceof ParameterizedType generic) {
      return Stream.of(generic.getActualTypeArguments())
          .map(FieldsGeneratedTest::fields)
          .collect(Collectors.joining());
    }
    Class<?> plain = (Class<?>) type;
    if (plain.isInterface() && plain.isSealed()) {
      return list(
          Stream.of(plain.getPermittedSubclasses())
              .map(variant -> variant.getAnnotation(StoredAs.class).value() + fields(variant)));
    }
    return !plain.isRecord() || Text.class.isAssignableFrom(plain)
        ? ""
        : list(
            Stream.of(plain.getRecordComponents())
                .map(each -> name(each) + fields(each.getGenericType())));
  }

  private static String name(RecordComponent component) {
    StoredAs fixed = component.getAnnotation(StoredAs.class);
    return fixed != null
        ? fixed.value()
        : component.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT);
  }

  private static String list(Stream<String> names) {
    return names.sorted().collect(Collectors.joining(" ", "(", ")"));
  }
}
