package dev.matricula.certification.pdf;

import java.awt.geom.Rectangle2D;
import java.text.Bidi;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Clusters from left to right. Its measures are for a font of size 1. */
record Line(List<Cluster> clusters) {
  /** Takes clusters in the order of reading, and drops the space at which a line was broken. */
  static Line of(List<Cluster> read) {
    boolean spaced = !read.isEmpty() && read.get(read.size() - 1).text().isBlank();
    Cluster[] clusters = read.subList(0, read.size() - (spaced ? 1 : 0)).toArray(Cluster[]::new);
    byte[] levels = new byte[clusters.length];
    for (int i = 0; i < clusters.length; i++) {
      levels[i] = (byte) clusters[i].level();
    }
    if (clusters.length > 0) {
      Bidi.reorderVisually(levels, 0, clusters, 0, clusters.length);
    }
    return new Line(List.of(clusters));
  }

  static float height(List<Line> lines) {
    return (float) lines.stream().mapToDouble(line -> line.ascent() + line.descent()).sum();
  }

  float width() {
    return (float) clusters.stream().mapToInt(at -> at.drawing().advance()).sum() / Typeface.EM;
  }

  float ascent() {
    return reach(0.9f, Rectangle2D::getMaxY);
  }

  float descent() {
    return reach(0.3f, ink -> -ink.getMinY());
  }

  /** Stacked marks reach further than usual, and push the next line away. */
  private float reach(float usual, ToDoubleFunction<Rectangle2D> edge) {
    return (float)
        clusters.stream()
            .mapToDouble(
                at -> edge.applyAsDouble(at.drawing().outline().getBounds2D()) / Typeface.EM)
            .reduce(usual, Math::max);
  }
}
