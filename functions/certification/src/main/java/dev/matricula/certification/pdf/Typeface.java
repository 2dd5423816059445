package dev.matricula.certification.pdf;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_DIRECTION_LTR;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_DIRECTION_RTL;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_MEMORY_MODE_READONLY;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_blob_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_add_utf16;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_get_glyph_infos;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_get_glyph_positions;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_get_length;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_guess_segment_properties;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_set_direction;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_set_language;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_set_scale;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_language_from_string;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_shape;

import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;

/** A font file, opened in HarfBuzz for the life of the process. */
final class Typeface {
  /** Glyphs are measured in thousandths of the font's size. */
  static final int EM = 1000;

  private static final int MISSING_GLYPH = 0;

  /**
   * A glyph that shaping chose and placed.
   *
   * @param cluster where in the text the characters begin that it helps to draw
   */
  record Placed(int id, int cluster, int advance, int dx, int dy) {}

  private final long font;

  Typeface(byte[] file) {
    ByteBuffer kept = MemoryUtil.memAlloc(file.length).put(file).flip();
    font =
        hb_font_create(hb_face_create(hb_blob_create(kept, HB_MEMORY_MODE_READONLY, 0, null), 0));
    hb_font_set_scale(font, EM, EM);
  }

  /** Asks the shaper, which also knows what can be composed and what is invisible. */
  boolean covers(String text) {
    return shape(text, "und").stream().noneMatch(glyph -> glyph.id() == MISSING_GLYPH);
  }

  List<Placed> shape(String text, String language) {
    return shape(text, 0, text.length(), false, language);
  }

  /** Shapes a part of a text, whose neighbours decide how it joins. Glyphs go left to right. */
  List<Placed> shape(String text, int start, int end, boolean rightToLeft, String language) {
    long buffer = hb_buffer_create();
    try {
      hb_buffer_add_utf16(buffer, text, start, end - start);
      hb_buffer_set_direction(buffer, rightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
      hb_buffer_set_language(buffer, hb_language_from_string(language));
      hb_buffer_guess_segment_properties(buffer);
      hb_shape(font, buffer, null);
      List<Placed> glyphs = new ArrayList<>();
      for (int i = 0; i < hb_buffer_get_length(buffer); i++) {
        hb_glyph_info_t glyph = requireNonNull(hb_buffer_get_glyph_infos(buffer)).get(i);
        hb_glyph_position_t at = requireNonNull(hb_buffer_get_glyph_positions(buffer)).get(i);
        glyphs.add(
            new Placed(
                glyph.codepoint(), glyph.cluster(), at.x_advance(), at.x_offset(), at.y_offset()));
      }
      return glyphs;
    } finally {
      hb_buffer_destroy(buffer);
    }
  }

  /** The glyphs side by side, as one drawing. */
  Drawing draw(List<Placed> glyphs) {
    Path2D outline = new Path2D.Float();
    int x = 0;
    for (Placed glyph : glyphs) {
      AffineTransform place = AffineTransform.getTranslateInstance(x + glyph.dx(), glyph.dy());
      outline.append(Outlines.of(font, glyph.id()).getPathIterator(place), false);
      x += glyph.advance();
    }
    return new Drawing(outline, x);
  }

  record Drawing(Path2D outline, int advance) {}
}
