package dev.matricula.enrollment.roster;

import dev.matricula.shared.kernel.Refusal;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The caller's word on what some columns hold, as in {@code Fee:paid,Newsletter:ignore}. */
record ColumnMapping(Map<String, ColumnMapping.Entry> entries) {
  static final ColumnMapping NONE = new ColumnMapping(Map.of());

  private static final List<Column> TARGETS =
      Arrays.stream(Column.values())
          .filter(column -> column != Column.NAME_OR_PART && column != Column.UNKNOWN)
          .toList();

  /** Only a known target ends an entry, so a heading may hold commas and colons. */
  private static final Pattern ENTRY =
      Pattern.compile("(?is)\\G(.+?): *(" + targets("|") + ") *(?:,|\\z)");

  record Entry(String heading, Column column) {}

  static ColumnMapping parse(String text) {
    Map<String, Entry> entries = new LinkedHashMap<>();
    Matcher matcher = ENTRY.matcher(text);
    int end = 0;
    for (; matcher.find(); end = matcher.end()) {
      String heading = Excerpt.heading(matcher.group(1).strip());
      Column target = Column.valueOf(matcher.group(2).toUpperCase(Locale.ROOT));
      if (entries.put(key(heading), new Entry(heading, target)) != null) {
        throw Refusal.invalid("must name \"" + heading + "\" only once");
      }
    }
    if (!text.substring(end).isBlank()) {
      throw Refusal.invalid(
          "must be a list of Heading:target, which \"%s\" is not. The targets are %s"
              .formatted(Excerpt.heading(text.substring(end)), targets(", ")));
    }
    return new ColumnMapping(entries);
  }

  /** Equal for two headings that differ only in case, spaces and punctuation. */
  static String key(String heading) {
    String letters = String.join("", Words.in(heading));
    return letters.isEmpty() ? heading : letters;
  }

  Optional<Column> target(String heading) {
    return Optional.ofNullable(entries.get(key(heading))).map(Entry::column);
  }

  boolean fills(Column column) {
    return entries.values().stream().anyMatch(each -> each.column().word().equals(column.word()));
  }

  /** A heading that is mapped, but is not among these. */
  Optional<String> absentFrom(List<String> headings) {
    Map<String, Entry> left = new LinkedHashMap<>(entries);
    headings.forEach(heading -> left.remove(key(heading)));
    return left.values().stream().map(Entry::heading).findFirst();
  }

  static String targets(String separator) {
    return TARGETS.stream().map(Column::word).collect(Collectors.joining(separator));
  }
}
