package dev.matricula.certification.pdf;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** A shaped text in the order of reading, to be broken into lines. */
record Paragraph(String text, List<Cluster> clusters) {
  private static final int MOST_LINES = 4;

  /** A word is broken only to keep the text from getting smaller than this. */
  private static final float LEGIBLE = 12;

  /** Breaks other scripts as the root locale does, and knows where Thai words end. */
  private static final Locale THAI = Locale.forLanguageTag("th");

  record Block(List<Line> lines, float size) {}

  boolean hasStandIns() {
    return clusters.stream().anyMatch(Cluster::standIn);
  }

  /** The largest setting that fits, in as few lines as give that size. */
  Block fit(float largest, float width, float height) {
    Block best = block(List.of(Line.of(clusters)), largest, width, height);
    for (boolean inWords : List.of(false, true)) {
      if (best.size() >= (inWords ? Math.min(LEGIBLE, largest) : largest)) {
        break;
      }
      List<Integer> breaks = breaks(inWords);
      for (int count = 2; count <= MOST_LINES; count++) {
        Block next = block(lines(count, breaks), largest, width, height);
        best = next.size() > best.size() ? next : best;
      }
    }
    return best;
  }

  private static Block block(List<Line> lines, float largest, float width, float height) {
    float size = Math.min(largest, height / Line.height(lines));
    for (Line line : lines) {
      size = line.width() * size > width ? width / line.width() : size;
    }
    return new Block(lines, size);
  }

  /** The clusters with which a line may begin. */
  private List<Integer> breaks(boolean inWords) {
    BreakIterator words = BreakIterator.getLineInstance(THAI);
    words.setText(text);
    return IntStream.range(1, clusters.size())
        .filter(i -> inWords || words.isBoundary(clusters.get(i).start()))
        .boxed()
        .toList();
  }

  /** Lines of about equal width; fewer than asked for, if the breaks run out. */
  private List<Line> lines(int count, List<Integer> breaks) {
    int[] x = new int[clusters.size() + 1];
    for (int i = 0; i < clusters.size(); i++) {
      x[i + 1] = x[i] + clusters.get(i).drawing().advance();
    }
    List<Line> lines = new ArrayList<>();
    int start = 0;
    for (int left = count; start < clusters.size(); left--) {
      int from = start;
      int target = x[from] + (x[clusters.size()] - x[from]) / left;
      start =
          breaks.stream()
              .filter(at -> at > from && lines.size() < count - 1)
              .min(Comparator.comparingInt(at -> Math.abs(x[at] - target)))
              .orElse(clusters.size());
      lines.add(Line.of(clusters.subList(from, start)));
    }
    return lines;
  }
}
