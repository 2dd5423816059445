package dev.matricula.certification.pdf;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The dark pixels of a picture, for comparing two drawings of a text. */
record Ink(Set<Point> pixels) {
  private static final int TOLERANCE = 2;

  static Ink of(BufferedImage image) {
    Set<Point> pixels = new HashSet<>();
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        if (new Color(image.getRGB(x, y)).getRed() < 140) {
          pixels.add(new Point(x, y));
        }
      }
    }
    return new Ink(pixels);
  }

  static Ink of(Shape shape) {
    Rectangle box = shape.getBounds();
    BufferedImage image = new BufferedImage(box.width, box.height, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = image.createGraphics();
    pen.fillRect(0, 0, box.width, box.height);
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setColor(Color.BLACK);
    pen.translate(-box.x, -box.y);
    pen.fill(shape);
    return of(image);
  }

  Rectangle bounds() {
    Rectangle box = new Rectangle(-1, -1);
    pixels.forEach(box::add);
    return box;
  }

  /** How many pixels of either have none of the other nearby, when one is laid over the other. */
  long differenceFrom(Ink other) {
    Set<Point> mine = fromCorner();
    Set<Point> theirs = other.fromCorner();
    return strays(mine, theirs) + strays(theirs, mine);
  }

  private Set<Point> fromCorner() {
    Rectangle box = bounds();
    return pixels.stream()
        .map(at -> new Point(at.x - box.x, at.y - box.y))
        .collect(Collectors.toSet());
  }

  private static long strays(Set<Point> some, Set<Point> others) {
    return some.stream()
        .filter(
            at ->
                near(at.x)
                    .noneMatch(x -> near(at.y).anyMatch(y -> others.contains(new Point(x, y)))))
        .count();
  }

  private static IntStream near(int middle) {
    return IntStream.rangeClosed(middle - TOLERANCE, middle + TOLERANCE);
  }
}
