package dev.matricula.enrollment.roster.file;

/**
 * How a cell is formatted, as far as that may change what it means.
 *
 * @param fill equal for cells of one colour, and empty for none or white
 */
public record Look(Strike strike, String fill) {
  public static final Look PLAIN = new Look(Strike.NONE, "");

  /** How much of the text is struck out. */
  public enum Strike {
    NONE,
    PART,
    WHOLE
  }
}
