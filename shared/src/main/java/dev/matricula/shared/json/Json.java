package dev.matricula.shared.json;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.matricula.shared.kernel.Refusal;
import java.io.IOException;
import java.io.StringReader;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The one JSON dialect of requests, replies, events and stored documents. */
public final class Json {
  private static final int NESTING_LIMIT = 32;
  private static final Pattern WORD_START = Pattern.compile("(?<=.)(?=[A-Z])");
  private static final Gson TOLERANT = dialect(false).create();
  private static final Gson STRICT = dialect(true).serializeNulls().create();

  /** For Lambda's own classes, which are not records and keep their Java names. */
  public static final Gson LAMBDA = new GsonBuilder().disableHtmlEscaping().create();

  private Json() {}

  private static GsonBuilder dialect(boolean refuseUnknownFields) {
    return new GsonBuilder()
        .disableHtmlEscaping()
        .registerTypeAdapterFactory(new Scalars())
        .registerTypeAdapterFactory(new Records(refuseUnknownFields))
        .registerTypeAdapterFactory(new Variants()); // the last is asked first
  }

  /** Leaves out nulls: for what is stored or sent on. */
  public static String write(Object value) {
    return TOLERANT.toJson(value);
  }

  /** Keeps nulls, so that a caller sees every field. */
  public static String writeReply(Object value) {
    return STRICT.toJson(value);
  }

  public static JsonObject replyTree(Object record) {
    return STRICT.toJsonTree(record).getAsJsonObject();
  }

  public static JsonElement tree(Object value) {
    return TOLERANT.toJsonTree(value);
  }

  /** Ignores unknown fields: for what other builds and other systems wrote. */
  public static <T> T read(String json, Class<T> type) {
    return read(TOLERANT, json, type);
  }

  public static <T> T read(JsonElement tree, Class<T> type) {
    return present(TOLERANT.getAdapter(type).fromJsonTree(tree));
  }

  /** Refuses unknown fields, so that a misspelt one does not pass. */
  public static <T> T readRequest(String json, Class<T> type) {
    return read(STRICT, json, type);
  }

  /** Refuses a field that appears twice, of which a tree would keep only the last. */
  public static JsonObject readObject(String json) {
    if (!(read(json, JsonElement.class) instanceof JsonObject object)) {
      throw Refusal.invalid("must be an object");
    }
    try (JsonReader in = new JsonReader(new StringReader(json))) {
      requireUniqueNames(in);
    } catch (IOException e) {
      throw malformed();
    }
    return object;
  }

  /** Applies a merge patch, as in RFC 7396. A null stays, and reads as no value. */
  public static JsonObject merge(JsonObject target, JsonObject patch) {
    JsonObject merged = target.deepCopy();
    patch
        .asMap()
        .forEach(
            (name, value) ->
                merged.add(
                    name,
                    value instanceof JsonObject inner && target.get(name) instanceof JsonObject old
                        ? merge(old, inner)
                        : value));
    return merged;
  }

  private static void requireUniqueNames(JsonReader in) throws IOException {
    Set<String> names = new HashSet<>();
    in.beginObject();
    while (in.hasNext()) {
      String name = in.nextName();
      if (!names.add(name)) {
        throw Refusal.invalid(name, "must appear only once");
      }
      if (in.peek() == JsonToken.BEGIN_OBJECT) {
        requireUniqueNames(in);
      } else {
        in.skipValue();
      }
    }
    in.endObject();
  }

  private static <T> T read(Gson gson, String json, Class<T> type) {
    try (JsonReader in = new JsonReader(new StringReader(json))) {
      in.setStrictness(Strictness.STRICT);
      in.setNestingLimit(NESTING_LIMIT);
      T value = gson.getAdapter(type).read(in);
      if (in.peek() != JsonToken.END_DOCUMENT) {
        throw malformed();
      }
      return present(value);
    } catch (IOException | JsonParseException e) {
      throw malformed();
    } catch (Refusal invalid) {
      if (type != JsonElement.class) {
        read(gson, json, JsonElement.class); // broken syntax further on is the greater fault
      }
      throw invalid;
    }
  }

  private static <T> T present(@Nullable T value) {
    if (value == null) {
      throw Refusal.invalid("must be an object");
    }
    return value;
  }

  private static Refusal malformed() {
    return Refusal.unreadable(
        "malformed_json",
        "The body is not well-formed JSON of at most " + NESTING_LIMIT + " levels.");
  }

  /** The JSON name of a Java name. */
  public static String snake(String name) {
    return WORD_START.matcher(name).replaceAll("_").toLowerCase(Locale.ROOT);
  }

  /** The JSON name of a constant. */
  public static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
