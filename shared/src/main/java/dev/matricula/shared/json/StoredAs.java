package dev.matricula.shared.json;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Fixes the JSON name of a record component or of a sealed interface's variant, so that what is
 * stored still opens after the Java name changes. Every variant must have one.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.RECORD_COMPONENT, ElementType.TYPE})
public @interface StoredAs {
  String value();
}
