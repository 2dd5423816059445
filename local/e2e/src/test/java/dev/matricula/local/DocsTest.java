package dev.matricula.local;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.simulation.Safeguard;
import dev.matricula.local.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The docs quote real code, and their links lead somewhere. */
class DocsTest {
  private static final Pattern QUOTE =
      Pattern.compile("(?:\\]\\((\\S+)\\):\\s+)?```java\\n(.*?)```", Pattern.DOTALL);
  private static final Pattern LINK = Pattern.compile("\\]\\((?!https?:)([^)#]*)(?:#([^)]+))?\\)");

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.walk(Path.of("docs"))) {
      return Stream.concat(
              Stream.of(Path.of("README.md"), Path.of("CHANGELOG.md")),
              docs.filter(file -> file.toString().endsWith(".md")))
          .toList();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"patterns/outbox", "patterns/inbox", "patterns/saga", "patterns/line", "adding"})
  void eachQuoteIsInTheFileThatItsLinkNames(String name) throws IOException {
    Path page = Path.of("docs", name + ".md");
    assertThat(QUOTE.matcher(Files.readString(page)).results())
        .isNotEmpty()
        .allSatisfy(
            quote -> {
              assertThat(quote.group(1)).as("the link before " + quote.group(2)).isNotNull();
              String source = Files.readString(page.resolveSibling(quote.group(1)));
              assertThat(
                      source.replaceAll("\\s", "").contains(quote.group(2).replaceAll("\\s", "")))
                  .withFailMessage("%s quotes code that has changed", page)
                  .isTrue();
            });
  }

  /** SimulationTest has these seeds with every safeguard in place. */
  @ParameterizedTest
  @ValueSource(strings = {"outbox", "inbox", "saga"})
  void eachPatternsCommandShowsAFailure(String pattern) throws IOException {
    MatchResult command =
        Pattern.compile("simulate --seeds (\\d+) --without (\\w+)")
            .matcher(Files.readString(Path.of("docs/patterns", pattern + ".md")))
            .results()
            .findFirst()
            .orElseThrow();
    Simulation without =
        Simulation.of(Safeguard.valueOf(command.group(2).toUpperCase(Locale.ROOT)));
    assertThat(
            LongStream.rangeClosed(1, Long.parseLong(command.group(1)))
                .anyMatch(seed -> !without.run(seed).breaches().isEmpty()))
        .isTrue();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void eachLinkLeadsToAFileAndAHeading(Path page) throws IOException {
    for (MatchResult link : LINK.matcher(Files.readString(page)).results().toList()) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertThat(target).exists();
      if (link.group(2) != null) {
        assertThat(Files.readAllLines(target))
            .filteredOn(line -> line.startsWith("#"))
            .map(
                line ->
                    line.toLowerCase(Locale.ROOT).replaceAll("^#+ |[^\\w -]", "").replace(' ', '-'))
            .as(target.toString())
            .contains(link.group(2));
      }
    }
  }
}
