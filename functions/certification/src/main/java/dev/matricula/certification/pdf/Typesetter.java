package dev.matricula.certification.pdf;

import java.lang.Character.UnicodeScript;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Shapes a text, one run of a single font and direction at a time.
 *
 * @param font the file to use for the letters that it has
 * @param language chooses among the national forms of Han characters
 */
record Typesetter(String font, String language) {
  private static final Pattern GRAPHEME = Pattern.compile("\\X");
  private static final Pattern EMOJI = Pattern.compile("[\\x{1F000}-\\x{1FAFF}\\p{So}].*");

  /** Soft hyphens, as no word is hyphenated; flags and the frames of keycaps, which need colour. */
  private static final Pattern NEVER_DRAWN =
      Pattern.compile("[\\xAD\\x{20E3}\\x{1F1E6}-\\x{1F1FF}]");

  private record Run(int start, int end, int level, @Nullable Typeface typeface) {}

  Paragraph set(String wording) {
    String text = printable(wording);
    List<Cluster> clusters = new ArrayList<>();
    for (Run run : runs(text)) {
      Typeface typeface = run.typeface();
      clusters.addAll(typeface == null ? List.of(standIn(text, run)) : shape(text, run, typeface));
    }
    return new Paragraph(text, clusters);
  }

  /** What would be left out stays if it is all that there is. */
  private String printable(String wording) {
    String plain =
        GRAPHEME
            .matcher(NEVER_DRAWN.matcher(wording).replaceAll(""))
            .replaceAll(grapheme -> Matcher.quoteReplacement(substitute(grapheme.group())))
            .replaceAll(" +", " ")
            .strip();
    return plain.isEmpty() ? wording : plain;
  }

  /** What the fonts lack is left out if it is an emoji. Georgian capitals become small letters. */
  private String substitute(String grapheme) {
    UnicodeScript script = script(grapheme).orElse(UnicodeScript.COMMON);
    if (script == UnicodeScript.GEORGIAN && Fonts.covering(grapheme, font, script).isEmpty()) {
      return grapheme.toLowerCase(Locale.ROOT);
    }
    return EMOJI.matcher(grapheme).matches() && Fonts.covering(grapheme, font, script).isEmpty()
        ? ""
        : grapheme;
  }

  private List<Run> runs(String text) {
    Bidi bidi = new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
    List<Run> runs = new ArrayList<>();
    UnicodeScript script = UnicodeScript.COMMON;
    for (MatchResult grapheme : GRAPHEME.matcher(text).results().toList()) {
      script = script(grapheme.group()).orElse(script);
      Typeface typeface = Fonts.covering(grapheme.group(), font, script).orElse(null);
      int start = grapheme.start();
      int level = bidi.getLevelAt(start);
      if (typeface != null && !runs.isEmpty()) {
        Run last = runs.get(runs.size() - 1);
        if (last.level() == level && Objects.equals(last.typeface(), typeface)) {
          start = runs.remove(runs.size() - 1).start();
        }
      }
      runs.add(new Run(start, grapheme.end(), level, typeface));
    }
    return runs;
  }

  /** Empty for digits and punctuation, which go with the script before them. */
  private static Optional<UnicodeScript> script(String grapheme) {
    return grapheme
        .codePoints()
        .mapToObj(UnicodeScript::of)
        .filter(script -> script != UnicodeScript.COMMON && script != UnicodeScript.INHERITED)
        .findFirst();
  }

  private List<Cluster> shape(String text, Run run, Typeface typeface) {
    boolean rightToLeft = Cluster.isRightToLeft(run.level());
    TreeMap<Integer, List<Typeface.Placed>> byStart = new TreeMap<>();
    for (Typeface.Placed glyph :
        typeface.shape(text, run.start(), run.end(), rightToLeft, language)) {
      byStart.computeIfAbsent(glyph.cluster(), start -> new ArrayList<>()).add(glyph);
    }
    List<Cluster> clusters = new ArrayList<>();
    for (Map.Entry<Integer, List<Typeface.Placed>> glyphs : byStart.entrySet()) {
      int start = glyphs.getKey();
      int end = Objects.requireNonNullElse(byStart.higherKey(start), run.end());
      Typeface.Drawing drawing = typeface.draw(glyphs.getValue());
      clusters.add(new Cluster(text.substring(start, end), start, run.level(), drawing, false));
    }
    return clusters;
  }

  private Cluster standIn(String text, Run run) {
    String letters = text.substring(run.start(), run.end());
    String numbers =
        letters
            .codePoints()
            .mapToObj("U+%04X"::formatted)
            .collect(Collectors.joining(" ", "[", "]"));
    Typeface typeface = Fonts.open(font).orElseThrow();
    return new Cluster(
        letters, run.start(), run.level(), typeface.draw(typeface.shape(numbers, language)), true);
  }
}
