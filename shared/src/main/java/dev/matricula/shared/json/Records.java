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
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Binds records. A component is required unless it is {@code @Nullable}. Gson's own binding takes
 * missing, unknown and repeated fields, and checking around it needs more code than this.
 */
record Records(boolean refuseUnknownFields) implements TypeAdapterFactory {
  @Override
  public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> token) {
    Class<? super T> type = token.getRawType();
    return type.isRecord() && !Text.class.isAssignableFrom(type)
        ? new Adapter<T>(gson, type, refuseUnknownFields).nullSafe()
        : null;
  }

  static Constructor<?> constructor(Class<?> type) {
    try {
      Constructor<?> canonical =
          type.getDeclaredConstructor(
              Arrays.stream(type.getRecordComponents())
                  .map(RecordComponent::getType)
                  .toArray(Class<?>[]::new));
      canonical.setAccessible(true);
      return canonical;
    } catch (NoSuchMethodException e) {
      throw new IllegalStateException(e);
    }
  }

  static Object build(Constructor<?> constructor, @Nullable Object... values) {
    try {
      return constructor.newInstance(values);
    } catch (ReflectiveOperationException e) {
      throw e.getCause() instanceof Refusal refusal ? refusal : new IllegalStateException(e);
    }
  }

  private static final class Adapter<T> extends TypeAdapter<T> {
    private final boolean refuseUnknownFields;
    private final Constructor<?> constructor;
    private final RecordComponent[] components;
    private final List<String> names = new ArrayList<>();
    private final List<TypeAdapter<Object>> adapters = new ArrayList<>();
    private final @Nullable Boolean[] optional;

    @SuppressWarnings("unchecked") // each adapter only ever sees its own component
    Adapter(Gson gson, Class<?> type, boolean refuseUnknownFields) {
      this.refuseUnknownFields = refuseUnknownFields;
      this.constructor = constructor(type);
      this.components = type.getRecordComponents();
      this.optional = new Boolean[components.length];
      for (RecordComponent component : components) {
        component.getAccessor().setAccessible(true);
        StoredAs stored = component.getAnnotation(StoredAs.class);
        names.add(stored == null ? Json.snake(component.getName()) : stored.value());
        adapters.add(
            (TypeAdapter<Object>) gson.getAdapter(TypeToken.get(component.getGenericType())));
      }
    }

    @Override
    public void write(JsonWriter out, T value) throws IOException {
      out.beginObject();
      for (int i = 0; i < components.length; i++) {
        try {
          adapters.get(i).write(out.name(names.get(i)), components[i].getAccessor().invoke(value));
        } catch (ReflectiveOperationException e) {
          throw new IllegalStateException(e);
        }
      }
      out.endObject();
    }

    @Override
    @SuppressWarnings("unchecked") // the constructor is T's own
    public T read(JsonReader in) throws IOException {
      if (in.peek() != JsonToken.BEGIN_OBJECT) {
        throw Refusal.invalid("must be an object");
      }
      @Nullable Object[] values = new Object[components.length];
      in.beginObject();
      while (in.hasNext()) {
        String name = in.nextName();
        int i = names.indexOf(name);
        if (i < 0 && refuseUnknownFields) {
          throw Refusal.invalid(name, "is not a known field");
        } else if (i < 0) {
          in.skipValue();
        } else if (values[i] != null) {
          throw Refusal.invalid(name, "must appear only once");
        } else {
          values[i] = component(in, i);
        }
      }
      in.endObject();
      for (int i = 0; i < values.length; i++) {
        if (values[i] == null && !isOptional(i)) {
          throw Refusal.invalid(names.get(i), "is required");
        }
      }
      return (T) build(constructor, values);
    }

    private @Nullable Object component(JsonReader in, int i) throws IOException {
      try {
        if (components[i].getType() == List.class
            && in.peek() != JsonToken.BEGIN_ARRAY
            && in.peek() != JsonToken.NULL) {
          throw Refusal.invalid("must be an array");
        }
        Object value = adapters.get(i).read(in);
        if (value instanceof List<?> list && list.contains(null)) {
          throw Refusal.invalid("must not hold null");
        }
        return value;
      } catch (Refusal refusal) {
        throw refusal.within(names.get(i));
      }
    }

    /** Asked only of what is absent, since reading annotations is slow on a cold start. */
    private boolean isOptional(int i) {
      Boolean known = optional[i];
      if (known == null) {
        known = components[i].getAnnotatedType().isAnnotationPresent(Nullable.class);
        optional[i] = known;
      }
      return known;
    }
  }
}
