package dev.matricula.shared.json;

import com.google.gson.Gson;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import dev.matricula.shared.kernel.Refusal;
import dev.matricula.shared.kernel.Text;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Single values, read exactly: no string passes for a number, and nothing is rounded. */
final class Scalars implements TypeAdapterFactory {
  private static final String WHOLE = "must be a whole number in plain digits, within range";
  private static final Instant LATEST = Instant.ofEpochSecond(253_402_214_400L); // the year 9999

  @Override
  @SuppressWarnings("unchecked") // each branch reads the type that it tests for
  public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> token) {
    TypeAdapter<Object> adapter = adapter(token.getRawType());
    return adapter == null ? null : (TypeAdapter<T>) adapter.nullSafe();
  }

  private static @Nullable TypeAdapter<Object> adapter(Class<?> type) {
    if (type == String.class) {
      return text("must be text, with no NUL in it", text -> text.indexOf(0) < 0 ? text : null);
    } else if (type == long.class || type == Long.class) {
      return new Scalar(JsonToken.NUMBER, WHOLE, Long::valueOf);
    } else if (type == int.class || type == Integer.class) {
      return new Scalar(JsonToken.NUMBER, WHOLE, Integer::valueOf);
    } else if (type == boolean.class || type == Boolean.class) {
      return new Scalar(JsonToken.BOOLEAN, "must be true or false", Boolean::valueOf);
    } else if (type == Instant.class) {
      return text("must be an RFC 3339 time with an offset, from 1970 on", Scalars::instant);
    } else if (type == LocalDate.class) {
      return text("must be a date, such as 2030-01-31", LocalDate::parse);
    } else if (type == Duration.class) {
      return text("must be an ISO 8601 duration, such as PT48H", Duration::parse);
    } else if (ZoneId.class.isAssignableFrom(type)) {
      return text("must be a time zone, such as Europe/Kyiv", ZoneId::of);
    } else if (type.isEnum()) {
      Map<String, Object> words = new LinkedHashMap<>();
      for (Object constant : type.getEnumConstants()) {
        words.put(Json.word((Enum<?>) constant), constant);
      }
      return text("must be one of " + String.join(", ", words.keySet()), words::get);
    } else if (Text.class.isAssignableFrom(type)) {
      Constructor<?> constructor = Records.constructor(type);
      return text("must be text", text -> Records.build(constructor, text));
    }
    return null;
  }

  private static Scalar text(String rule, Function<String, @Nullable Object> parser) {
    return new Scalar(JsonToken.STRING, rule, parser);
  }

  private static @Nullable Instant instant(String text) {
    Instant instant = Instant.parse(text);
    return instant.isBefore(Instant.EPOCH) || instant.isAfter(LATEST) ? null : instant;
  }

  private static final class Scalar extends TypeAdapter<Object> {
    private final JsonToken token;
    private final String rule;
    private final Function<String, @Nullable Object> parser;

    Scalar(JsonToken token, String rule, Function<String, @Nullable Object> parser) {
      this.token = token;
      this.rule = rule;
      this.parser = parser;
    }

    @Override
    public void write(JsonWriter out, Object value) throws IOException {
      if (value instanceof Number number) {
        out.value(number.longValue());
      } else if (value instanceof Boolean truth) {
        out.value(truth);
      } else if (value instanceof Enum<?> constant) {
        out.value(Json.word(constant));
      } else {
        out.value(value instanceof Text text ? text.value() : value.toString());
      }
    }

    @Override
    public Object read(JsonReader in) throws IOException {
      if (in.peek() != token) {
        throw Refusal.invalid(rule);
      }
      Object value;
      try {
        value = parser.apply(token == JsonToken.BOOLEAN ? "" + in.nextBoolean() : in.nextString());
      } catch (NumberFormatException | DateTimeException | ArithmeticException e) {
        value = null;
      }
      if (value == null) {
        throw Refusal.invalid(rule);
      }
      return value;
    }
  }
}
