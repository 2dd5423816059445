package dev.matricula.certification.pdf;

/**
 * The fewest characters that can be drawn by themselves: a letter with its marks, a ligature or a
 * syllable.
 *
 * @param start where it begins in its paragraph
 * @param level its level in Unicode's bidirectional algorithm
 * @param standIn whether the drawing is of its Unicode numbers, because no font has it
 */
record Cluster(String text, int start, int level, Typeface.Drawing drawing, boolean standIn) {
  static boolean isRightToLeft(int level) {
    return level % 2 == 1;
  }
}
