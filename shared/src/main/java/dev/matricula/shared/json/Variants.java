package dev.matricula.shared.json;

import com.google.gson.Gson;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import dev.matricula.shared.kernel.Refusal;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Binds a sealed interface of records as an object with one member, named after the variant. */
final class Variants implements TypeAdapterFactory {
  @Override
  public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> token) {
    // In a list, Gson writes an element by its own class, so each variant needs this adapter too.
    Class<?> type = token.getRawType();
    for (Class<?> family : type.isRecord() ? type.getInterfaces() : new Class<?>[0]) {
      type = family.isSealed() ? family : type;
    }
    if (!type.isInterface() || !type.isSealed()) {
      return null;
    }
    Map<String, Class<?>> variants = new HashMap<>();
    for (Class<?> variant : type.getPermittedSubclasses()) {
      variants.put(name(variant), variant);
    }
    Map<Class<?>, TypeAdapter<?>> bodies = new ConcurrentHashMap<>();
    return new TypeAdapter<T>() {
      @Override
      public void write(JsonWriter out, T value) throws IOException {
        out.beginObject().name(name(value.getClass()));
        body(value.getClass()).write(out, value);
        out.endObject();
      }

      @Override
      public T read(JsonReader in) throws IOException {
        in.beginObject();
        Class<?> variant = variants.get(in.nextName());
        if (variant == null) {
          throw Refusal.invalid("must be one of " + variants.keySet());
        }
        T value = body(variant).read(in);
        in.endObject();
        return value;
      }

      @SuppressWarnings("unchecked") // every variant is a T
      private TypeAdapter<T> body(Class<?> variant) {
        return (TypeAdapter<T>)
            bodies.computeIfAbsent(
                variant, unused -> gson.getDelegateAdapter(Variants.this, TypeToken.get(variant)));
      }
    }.nullSafe();
  }

  private static String name(Class<?> variant) {
    StoredAs stored = variant.getAnnotation(StoredAs.class);
    if (stored == null) {
      throw new IllegalStateException(variant.getName() + " needs @StoredAs");
    }
    return stored.value();
  }
}
