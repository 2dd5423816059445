package dev.matricula.enrollment.domain;

import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What someone said on enrolling or ordering.
 *
 * @param answers by the id of the question: text, or true or false
 */
public record Form(
    Map<String, Object> answers, @Nullable Consent terms, @Nullable Billing billing) {
  public static final Form EMPTY = new Form(Map.of(), null, null);

  /** Which terms were accepted, and when. */
  public record Consent(String url, Instant acceptedAt) {}

  /** That terms were accepted names nobody, and stays. */
  Form erased() {
    return new Form(Map.of(), terms, null);
  }
}
