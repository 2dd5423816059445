package dev.matricula.certification.pdf;

import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_draw_funcs_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_draw_funcs_set_cubic_to_func;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_draw_funcs_set_line_to_func;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_draw_funcs_set_move_to_func;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_draw_glyph;

import java.awt.geom.Path2D;

/**
 * Reads a glyph's outline from HarfBuzz. With no callback for quadratic curves it gives cubic ones,
 * which are the only kind in a PDF.
 */
final class Outlines {
  private static final Path2D PATH = new Path2D.Float();

  /** Made once, because native callbacks are never collected. */
  private static final long CALLBACKS = hb_draw_funcs_create();

  static {
    hb_draw_funcs_set_move_to_func(
        CALLBACKS, (funcs, data, state, x, y, user) -> PATH.moveTo(x, y), 0, null);
    hb_draw_funcs_set_line_to_func(
        CALLBACKS, (funcs, data, state, x, y, user) -> PATH.lineTo(x, y), 0, null);
    hb_draw_funcs_set_cubic_to_func(
        CALLBACKS,
        (funcs, data, state, x1, y1, x2, y2, x, y, user) -> PATH.curveTo(x1, y1, x2, y2, x, y),
        0,
        null);
  }

  private Outlines() {}

  static synchronized Path2D of(long font, int glyph) {
    PATH.reset();
    hb_font_draw_glyph(font, glyph, CALLBACKS, 0);
    return new Path2D.Float(PATH);
  }
}
