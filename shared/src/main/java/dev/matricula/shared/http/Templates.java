package dev.matricula.shared.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Mustache templates from the class path. Values are escaped in those named {@code .html}. */
public final class Templates {
  private static final Map<String, Template> COMPILED = new ConcurrentHashMap<>();

  private Templates() {}

  public static String render(String name, Map<String, ?> values) {
    return COMPILED.computeIfAbsent(name, Templates::compile).execute(values);
  }

  public static byte[] resource(String name) {
    try (InputStream in = requireNonNull(Templates.class.getResourceAsStream("/" + name), name)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Template compile(String name) {
    return Mustache.compiler()
        .escapeHTML(name.endsWith(".html"))
        .withLoader(part -> new StringReader(text(part)))
        .compile(text(name));
  }

  public static String text(String name) {
    return new String(resource(name), UTF_8);
  }
}
