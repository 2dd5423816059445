package dev.matricula.shared.kernel;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** A reasoned "no". It abandons the unit of work, so a refused request changes nothing. */
public final class Refusal extends RuntimeException {
  /** The detail that gives the seconds to wait. */
  public static final String RETRY_AFTER = "retry_after";

  public enum Reason {
    UNREADABLE,
    UNAUTHENTICATED,
    FORBIDDEN,
    NOT_FOUND,
    CONFLICT,
    CHANGED_MEANWHILE,
    TOO_LARGE,
    UNPROCESSABLE,
    TOO_OFTEN
  }

  private final Reason reason;
  private final String code;
  private final Map<String, String> details;

  private Refusal(Reason reason, String code, String message, Map<String, String> details) {
    super(message, null, false, false);
    this.reason = reason;
    this.code = code;
    this.details = details;
  }

  public static Refusal unreadable(String code, String message) {
    return new Refusal(Reason.UNREADABLE, code, message, Map.of());
  }

  public static Refusal unauthenticated(String code, String message) {
    return new Refusal(Reason.UNAUTHENTICATED, code, message, Map.of());
  }

  public static Refusal forbidden(String message) {
    return forbidden("forbidden", message);
  }

  public static Refusal forbidden(String code, String message) {
    return new Refusal(Reason.FORBIDDEN, code, message, Map.of());
  }

  public static Refusal notFound(String thing) {
    return new Refusal(Reason.NOT_FOUND, "not_found", "There is no such " + thing + ".", Map.of());
  }

  /** For what is not there yet, and says what it waits for. */
  public static Refusal notYet(String code, String message) {
    return new Refusal(Reason.NOT_FOUND, code, message, Map.of());
  }

  public static Refusal conflict(String code, String message) {
    return new Refusal(Reason.CONFLICT, code, message, Map.of());
  }

  public static Refusal changedMeanwhile(String message) {
    return new Refusal(Reason.CHANGED_MEANWHILE, "precondition_failed", message, Map.of());
  }

  public static Refusal tooOften(String code, String message, Duration wait) {
    return new Refusal(
        Reason.TOO_OFTEN, code, message, Map.of(RETRY_AFTER, Long.toString(wait.toSeconds() + 1)));
  }

  public static Refusal tooLarge(String message) {
    return new Refusal(Reason.TOO_LARGE, "too_large", message, Map.of());
  }

  public static Refusal unprocessable(String code, String message) {
    return new Refusal(Reason.UNPROCESSABLE, code, message, Map.of());
  }

  /** For a value that does not know which field holds it. The rule reads "must be ...". */
  public static Refusal invalid(String rule) {
    return unprocessable("invalid", rule);
  }

  public static Refusal invalid(String field, String rule) {
    return invalid(rule).within(field);
  }

  /** Builds a value, and blames the named field if it is refused. */
  public static <T> T naming(String field, Supplier<T> value) {
    try {
      return value.get();
    } catch (Refusal refusal) {
      throw refusal.within(field);
    }
  }

  public Refusal within(String parent) {
    String field = details.get("field");
    return with("field", field == null ? parent : parent + "." + field);
  }

  public Refusal with(String name, String value) {
    Map<String, String> more = new TreeMap<>(details);
    more.put(name, value);
    return new Refusal(reason, code, requireNonNull(super.getMessage()), more);
  }

  public Reason reason() {
    return reason;
  }

  public String code() {
    return code;
  }

  public Map<String, String> details() {
    return details;
  }

  @Override
  public String getMessage() {
    String message = requireNonNull(super.getMessage());
    return code.equals("invalid")
        ? details.getOrDefault("field", "The value") + " " + message + "."
        : message;
  }
}
